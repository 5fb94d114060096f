#include "net/core/room/rotation.h"

#include <algorithm>

namespace conquer::net {

std::vector<int> benchedIn(const RoomState& room, bool isMatchUnderWay) {
    int seats = room.plan.maxSeats();
    if (room.people() <= seats) {
        return {};
    }
    std::vector<const GuestRecord*> line;
    for (const GuestRecord& guest : room.guests) {
        line.push_back(&guest);
    }
    std::ranges::stable_sort(line, {}, [&](const GuestRecord* guest) {
        return std::tuple(guest->id != room.lastWinner, guest->lastPlayed, -guest->lastBenched);
    });
    seats -= isMatchUnderWay ? 1 : 0;
    std::vector<int> benched;
    for (const GuestRecord* guest : line) {
        if (guest->people() > seats) {
            benched.push_back(guest->id);
        } else {
            seats -= guest->people();
        }
    }
    return benched;
}

} // namespace conquer::net
