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

bool MatchAudience::pauses(const Table& table, const GuestConnection& guest) {
    if (!guest.away || guest.feed.seats().empty() || table.ending) {
        return false;
    }
    int playing = 0;
    for (Seat seat = 0; seat < table.seats(); ++seat) {
        playing += table.isPlaying(seat) ? 1 : 0;
    }
    return playing == 2 && table.isPlaying(guest.feed.seats().front());
}

bool MatchAudience::pauses(const Table& table) const {
    return std::ranges::any_of(
        _followers, [&](const Follower& follower) { return pauses(table, *follower.guest); });
}

} // namespace conquer::net
