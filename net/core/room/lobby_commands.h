// Carries out what guests ask of the room itself: arranging and starting matches, taking and giving
// up seats, and reacting.
#pragma once

#include "net/core/room/admission.h"
#include "net/core/room/match_starter.h"
#include "net/core/room/party_host.h"

namespace conquer::net {

class LobbyCommands {
public:
    /// The catalog has the games that the leader may switch to.
    LobbyCommands(const Catalog& catalog, RoomState& state, RoomGuests& guests,
                  RoomMatches& matches, Admission& admission, WaitingList& waiting,
                  MatchStarter& starter, PartyHost& party)
        : _catalog(catalog), _state(state), _guests(guests), _matches(matches),
          _admission(admission), _waiting(waiting), _starter(starter), _party(party) {}

    /// Each gives the refusal, for the caller to answer.
    static Refusal handle(GuestConnection& guest, const Again& again);
    static Refusal handle(GuestConnection& guest, const Sync& sync);
    Refusal handle(GuestConnection& guest, const Arrange& arrange);
    Refusal handle(GuestConnection& guest, const Remove& remove);
    Refusal handle(GuestConnection& guest, const Admit& admit);
    Refusal handle(GuestConnection& guest, const Start& start);
    Refusal handle(GuestConnection& guest, const React& react);
    Refusal handle(GuestConnection& guest, const Sit& sit);
    Refusal handle(GuestConnection& guest, const Stand& stand);
    Refusal handle(GuestConnection& guest, const Choose& choose);
    Refusal handle(GuestConnection& guest, const Dress& dress);

private:
    /// Why this guest cannot decide about the next match just now.
    Refusal refuseLeading(const GuestConnection& guest) const;
    Result<RoomPlan> rearranged(const Arrange& arrange) const;
    bool isSeatSetting(const std::string& key) const;

    const Catalog& _catalog;
    RoomState& _state;
    RoomGuests& _guests;
    RoomMatches& _matches;
    Admission& _admission;
    WaitingList& _waiting;
    MatchStarter& _starter;
    PartyHost& _party;
};

} // namespace conquer::net
