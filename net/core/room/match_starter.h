// Moves a room's guests between the lobby and its matches.
#pragma once

#include "net/core/room/room_publisher.h"

namespace conquer::net {

class MatchStarter {
public:
    MatchStarter(RoomState& state, RoomGuests& guests, RoomMatches& matches,
                 RoomPublisher& publisher)
        : _state(state), _guests(guests), _matches(matches), _publisher(publisher) {}

    /// The next match for everyone carries on from this state.
    void resumeFrom(std::shared_ptr<const State> state) { _resumed = std::move(state); }

    /// Starts a match for some of the guests, beside any others. Gives the reason if they cannot
    /// play it.
    Refusal start(const MatchPlan& plan);
    /// Starts the room's plan, with every guest in the one match, to play or to wait for a turn.
    void startForEveryone();
    /// Does so if the room starts by itself, and everyone is here and ready.
    void startIfReady();
    void returnToLobby();
    /// Guests must hear how their match ended before they hear of the next, or are sent away.
    void publishEndings();

private:
    RoomState& _state;
    RoomGuests& _guests;
    RoomMatches& _matches;
    RoomPublisher& _publisher;
    std::shared_ptr<const State> _resumed;
};

Reason matchNotOver();
Reason onlyTheLeader();

} // namespace conquer::net
