// Runs a room's party: it keeps the party's clock, starts the match of each table, and reports to
// the party how they end. net/core/party has the rules.
#pragma once

#include "net/core/party/party.h"
#include "net/core/room/party_viewers.h"

namespace conquer::net {

class PartyHost {
public:
    PartyHost(RoomState& state, RoomGuests& guests, RoomMatches& matches);

    /// Call it after each piece of the room's work, before its guests are told what is new.
    void step();
    /// As of the last step, and another object only if it differs. Null without a party.
    const std::shared_ptr<const PartyNews>& news() const { return _news; }
    /// Gives the time until it next needs a step.
    std::optional<Duration> prepareToSleep();

    // The room's plan must be a party for these. See Party.
    void start();
    void hurry() { party().hurry(); }
    void skip(bool andTheRest);

private:
    Party party() { return {*_state.plan.party, _state.party, _seed}; }
    void enrolPlayers();
    /// If nobody is in touch, it is more likely the host that has gone than all of them.
    void pauseIfCutOff();
    void followMatches();
    void startMatch(int table);
    void refreshNews();

    RoomState& _state;
    RoomGuests& _guests;
    RoomMatches& _matches;
    PartyViewers _viewers{_state, _guests, _matches};
    const Seed _seed;
    MatchClock _clock;
    bool _wasCutOff = false;
    std::shared_ptr<const PartyNews> _news;
};

} // namespace conquer::net
