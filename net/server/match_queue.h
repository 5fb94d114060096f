// Pairs the players who wait for a match on a server, in order of arrival. Each queued player waits
// in a private room, so the queue reuses the room's heartbeat, rejoining and leaving.
#pragma once

#include "net/core/room/room.h"

#include <list>

namespace conquer::net {

/// In a game that latecomers can join: how long after the second player the match starts.
constexpr Duration gatherTime = 5s;

class MatchQueue {
public:
    /// Is given the rooms of those who will play together, once they have left the queue.
    using Pair = std::function<void(const std::vector<Room*>& group)>;

    /// Nobody is paired unless `hasSpace` says that there is room for another match.
    MatchQueue(std::function<bool()> hasSpace, Pair pair)
        : _hasSpace(std::move(hasSpace)), _pair(std::move(pair)) {}

    void add(Room& room);
    void remove(const Room& room);
    /// Call it when somebody has dropped out or come back, or when there may be space again.
    void reviewSoon();

    int size() const { return static_cast<int>(_places.size()); }
    int waitingFor(const Game& game) const { return static_cast<int>(present(game).size()); }
    /// The first who is out of touch, or null.
    const Room* firstAbsent() const;

private:
    struct Place {
        Room* room = nullptr;
        Duration since{};
    };

    void review();
    /// Leaves out whoever is out of touch. They keep their place in case they come back.
    std::vector<Place> present(const Game& game) const;

    const std::function<bool()> _hasSpace;
    const Pair _pair;
    std::list<Place> _places;
    Alarm _alarm{[this] { review(); }};
};

} // namespace conquer::net
