// Decides what each guest of a party sees: a player their own table, whoever has finished or has no
// seat the closest match, and a big screen every table.
#pragma once

#include "net/core/room/room_guests.h"
#include "net/core/room/room_matches.h"

namespace conquer::net {

class PartyViewers {
public:
    PartyViewers(RoomState& state, RoomGuests& guests, RoomMatches& matches)
        : _state(state), _guests(guests), _matches(matches) {}

    void update();
    /// See TableNews::isFeatured.
    std::optional<int> featured() const { return _featured; }

private:
    /// Null if that table has none.
    MatchHost* matchAt(int table);
    void chooseFeatured();
    void place(GuestConnection& guest);
    void feedBigScreen(GuestConnection& guest);

    RoomState& _state;
    RoomGuests& _guests;
    RoomMatches& _matches;
    std::optional<int> _featured;
    Duration _featuredAt{};
};

} // namespace conquer::net
