// Carries out what guests can ask only of a party.
#pragma once

#include "net/core/room/party_host.h"

namespace conquer::net {

class PartyCommands {
public:
    PartyCommands(RoomState& state, RoomGuests& guests, PartyHost& host)
        : _state(state), _guests(guests), _host(host) {}

    /// Each gives the refusal, for the caller to answer. The room's plan must be a party.
    Refusal handle(GuestConnection& guest, const Pause& pause);
    Refusal handle(GuestConnection& guest, const Skip& skip);
    Refusal handle(GuestConnection& guest, const Back& back);
    Refusal handle(GuestConnection& guest, const Survey& survey);
    Refusal handle(GuestConnection& guest, const PickTeam& pick);

private:
    Refusal refuseSteering(const GuestConnection& guest) const;

    RoomState& _state;
    RoomGuests& _guests;
    PartyHost& _host;
};

template <class T>
concept PartyCommand = requires(PartyCommands commands, GuestConnection guest, T command) {
    commands.handle(guest, command);
};

} // namespace conquer::net
