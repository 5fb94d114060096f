// Room: holding the place of a guest who is out of touch, and letting guests go.
#include "net/room/room.h"
#include "net/wire/partings.h"

namespace conquer::net {
namespace {

/// The room wakes every second while anyone is away. A longer gap is the host's own sleep.
constexpr Duration longestCounted = 1500ms;
constexpr std::size_t goodbyesKept = 32;

} // namespace

void Room::setAway(Member& member, bool away) {
    member.cameBack = member.away && !away ? timeNow() : member.cameBack;
    member.away = away ? std::optional(member.away.value_or(Duration{})) : std::nullopt;
}

bool Room::pausesMatch(const Member& member) const {
    if (!member.away || member.seats.empty() || !isUnderWay()) {
        return false;
    }
    const Table& table = _referee->match().table();
    int playing = 0;
    for (Seat seat = 0; seat < table.seats(); ++seat) {
        playing += table.isPlaying(seat) ? 1 : 0;
    }
    return playing == 2 && table.isPlaying(member.seats.front());
}

Duration Room::timeHeld(const Member& member) const {
    const Duration held = seatHold - member.away.value_or(Duration{});
    return pausesMatch(member) ? std::min(held, pauseLimit - member.pausedFor) : held;
}

void Room::countAbsences() {
    const Duration now = timeNow();
    const Duration passed = std::min(now - std::exchange(_absencesCounted, now), longestCounted);
    for (Member& member : _roster) {
        if (member.away) {
            *member.away += passed;
            member.pausedFor += pausesMatch(member) ? passed : Duration{};
        }
    }
}

void Room::dismissLapsed() {
    while (Member* lapsed = _roster.find(
               [this](const Member& member) { return member.away && timeHeld(member) <= 0s; })) {
        dismiss(*lapsed, Presence::Disconnected, Goodbye{awayTooLong()});
    }
    while (Member* deaf = _roster.find(&Member::isOwedTooMuch)) {
        expel(*deaf, tooManyMessages());
    }
}

void Room::dismiss(Member& member, Presence how, const std::optional<Goodbye>& goodbye,
                   const Reason& why) {
    emit dismissed(member, goodbye ? goodbye->reason : why);
    const std::vector<Seat> seats = member.seats;
    if (goodbye && member.away) {
        _undelivered.emplace_front(member.token, *goodbye);
        _undelivered.resize(std::min(_undelivered.size(), goodbyesKept));
    }
    member.channel->finish(goodbye);
    _roster.remove(member);
    emit roundTripMeasured(_roster.slowestRoundTrip());
    for (const Seat seat : _referee ? seats : std::vector<Seat>{}) {
        _referee->withdraw(seat);
        _referee->match().leave(seat, how);
    }
}

void Room::expel(Member& member, const Reason& reason) {
    member.channel->detach(Goodbye{reason});
    dismiss(member, Presence::Disconnected, std::nullopt, reason);
}

} // namespace conquer::net
