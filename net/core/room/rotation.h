// Who plays next in a room that has more players than its game has seats.
#pragma once

#include "net/core/room/room_state.h"

namespace conquer::net {

/// The ids of the guests who sit out the next match. The last winner stays, and the other seats go
/// to those who have waited longest. While a match is under way, a seat is kept for its winner.
std::vector<int> benchedIn(const RoomState& room, bool isMatchUnderWay);

} // namespace conquer::net
