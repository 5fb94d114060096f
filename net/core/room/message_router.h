// Reads each message from a guest, and passes it to that guest's match, the lobby or the party.
#pragma once

#include "net/core/room/lobby_commands.h"
#include "net/core/room/party_commands.h"
#include "net/core/room/room_keeper.h"

namespace conquer::net {

class MessageRouter {
public:
    MessageRouter(const RoomState& state, RoomEvents& events, RoomGuests& guests,
                  LobbyCommands& lobby, PartyCommands& party, RoomKeeper& keeper)
        : _state(state), _events(events), _guests(guests), _lobby(lobby), _party(party),
          _keeper(keeper) {}

    /// A guest whose message cannot be read is expelled.
    void take(GuestConnection& guest, const Message& message);

private:
    void route(GuestConnection& guest, const Message& message);
    void answer(GuestConnection& guest, const Request& request);
    Refusal handle(GuestConnection& guest, const Request& request, const Command& command);

    const RoomState& _state;
    RoomEvents& _events;
    RoomGuests& _guests;
    LobbyCommands& _lobby;
    PartyCommands& _party;
    RoomKeeper& _keeper;
};

} // namespace conquer::net
