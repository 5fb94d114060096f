#include "net/core/room/absences.h"

#include "engine/core/forfeits.h"

#include <algorithm>

namespace conquer::net {
namespace {

/// Connections that one cause has cut are all found dead within this time.
constexpr Duration outageSpread = silenceLimit + quietLimit;

} // namespace

void Absences::noteOwnOutage() {
    _ownOutage = timeNow();
    for (const MatchAudience::Follower& follower : _audience) {
        follower.guest->isExcused = follower.guest->away.has_value();
    }
}

void Absences::review(const Match& match) {
    std::vector<GuestConnection*> justLost;
    bool isAnyoneInTouch = false;
    for (const MatchAudience::Follower& follower : _audience) {
        GuestConnection& guest = *follower.guest;
        isAnyoneInTouch = isAnyoneInTouch || (guest.isRemote() && !guest.away);
        if (guest.away && *guest.away < outageSpread && guest.seatIn(match.table())) {
            justLost.push_back(&guest);
        }
    }
    const bool followsOwnOutage = _ownOutage && timeNow() < *_ownOutage + outageSpread;
    for (GuestConnection* guest : justLost) {
        // With one other device and no sign of life from it, nothing shows which end has failed.
        // That doubt must not turn the host's losing match into a win.
        const auto isInDoubt = [&] {
            return !guest->channel->wasOtherEndReached() && isHostBehind(match, *guest);
        };
        guest->isExcused = guest->isExcused || followsOwnOutage ||
                           (!isAnyoneInTouch && (justLost.size() > 1 || isInDoubt()));
    }
}

bool Absences::isHostBehind(const Match& match, const GuestConnection& guest) const {
    return std::ranges::any_of(_audience, [&](const MatchAudience::Follower& follower) {
        const std::optional<Seat> seat = follower.guest->seatIn(match.table());
        return seat && !follower.guest->isRemote() &&
               isBehind(match, *seat, guest.seatIn(match.table()).value());
    });
}

bool Absences::ruleOnLapse(Match& match, const GuestConnection& guest) const {
    const Table& table = match.table();
    const std::optional<Seat> seat = guest.seatIn(table);
    if (!seat) {
        return false;
    }
    const bool isAnotherAway =
        std::ranges::any_of(_audience, [&](const MatchAudience::Follower& other) {
            return other.guest != &guest && other.guest->away && other.guest->seatIn(table);
        });
    if ((guest.isExcused && _audience.isCutOff(table)) ||
        ((guest.isExcused || isAnotherAway) && match.wouldEndWithout({*seat}))) {
        match.end(voidEnding(because("The connection to %1 was lost.", table.nameOf(*seat))));
        return false;
    }
    return !guest.isExcused;
}

} // namespace conquer::net
