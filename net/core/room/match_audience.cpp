#include "net/core/room/match_audience.h"

#include <algorithm>

namespace conquer::net {

void MatchAudience::remove(const GuestConnection& guest) {
    std::erase_if(_followers, [&](const Follower& follower) { return follower.guest == &guest; });
}

MatchAudience::Follower& MatchAudience::of(const GuestConnection& guest) {
    return *std::ranges::find(_followers, &guest, &Follower::guest);
}

GuestConnection* MatchAudience::holderOf(Seat seat) const {
    const auto found = std::ranges::find_if(
        _followers, [seat](const Follower& follower) { return follower.guest->feed.holds(seat); });
    return found == _followers.end() ? nullptr : found->guest;
}

bool MatchAudience::isCutOff(const Table& table) const {
    return std::ranges::none_of(_followers, [&](const Follower& follower) {
        return follower.guest->isRemote() && !follower.guest->away && follower.guest->seatIn(table);
    });
}

bool MatchAudience::pauses(const Table& table, const GuestConnection& guest) const {
    return _waitsForAbsent && guest.away && guest.seatIn(table) &&
           (table.playing() == 2 || (guest.isExcused && isCutOff(table)));
}

bool MatchAudience::pauses(const Table& table) const {
    return std::ranges::any_of(
        _followers, [&](const Follower& follower) { return pauses(table, *follower.guest); });
}

} // namespace conquer::net
