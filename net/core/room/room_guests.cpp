#include "net/core/room/room_guests.h"

#include "net/core/room/match_host.h"
#include "net/core/wire/cipher.h"
#include "net/core/wire/goodbye_reasons.h"

namespace conquer::net {
namespace {

/// The room wakes every second while anyone is away. A longer gap is the host's own sleep.
constexpr Duration longestCounted = 1500ms;

} // namespace

GuestConnection* RoomGuests::withId(int id) {
    return find([id](const GuestConnection& guest) { return guest.record.id == id; });
}

GuestConnection* RoomGuests::withToken(const std::string& token) {
    return find(
        [&](const GuestConnection& guest) { return isSameToken(guest.record.token, token); });
}

GuestConnection* RoomGuests::firstPlayerAway() {
    return find([](const GuestConnection& guest) { return guest.away && !guest.record.watches; });
}

GuestConnection* RoomGuests::firstSpectatorAway() {
    return find([](const GuestConnection& guest) { return guest.away && guest.record.watches; });
}

GuestConnection& RoomGuests::add(GuestRecord& record, Channel& channel) {
    _unheard.forget(record.token);
    return _guests.emplace_back(record, channel);
}

GuestConnection& RoomGuests::takeFirstOf(RoomGuests& other) {
    _state.takeFirstGuestOf(other._state);
    _guests.splice(_guests.end(), other._guests, other._guests.begin());
    return _guests.back();
}

void RoomGuests::dismiss(GuestConnection& guest, Presence how, std::optional<Goodbye> goodbye,
                         const Reason& why) {
    emit _events.dismissed(guest.record, goodbye ? goodbye->reason : why);
    if (MatchHost* const host = guest.match) {
        host->remove(guest, how);
        if (goodbye && goodbye->result && host->match()) {
            goodbye->result->ending = host->match()->table().ending;
        }
    }
    if (goodbye && guest.away) {
        _unheard.keep(guest.record.token, *goodbye);
        if (goodbye->result) {
            emit _events.resultUnheard(guest.record, *goodbye);
        }
    }
    if (goodbye && goodbye->result && guest.channel->isWithholding()) {
        guest.channel->disconnect(guest.channel->parent());
        _parting.emplace_back(guest.channel, *goodbye);
    } else {
        guest.channel->finish(goodbye);
    }
    const GuestRecord& record = guest.record;
    _guests.remove_if([gone = &guest](const GuestConnection& held) { return &held == gone; });
    _state.removeGuest(record);
    emit _events.roundTripMeasured(slowestRoundTrip());
}

void RoomGuests::expel(GuestConnection& guest, const Reason& reason) {
    guest.channel->detach(Goodbye{reason});
    dismiss(guest, Presence::Disconnected, std::nullopt, reason);
}

Goodbye RoomGuests::goodbyeFor(const std::string& token) const {
    return _unheard.find(token).value_or(
        Goodbye{_state.keepsOut(token) ? removedByLeader() : awayTooLong(),
                _state.expects(token) ? Goodbye::away : ""});
}

void RoomGuests::withholdNews() {
    for (GuestConnection& guest : _guests) {
        guest.channel->withhold();
    }
}

void RoomGuests::releaseNews() {
    for (GuestConnection& guest : _guests) {
        guest.channel->release();
    }
    for (const auto& [channel, goodbye] : std::exchange(_parting, {})) {
        channel->finish(goodbye);
    }
}

void RoomGuests::dropWithheldNews() {
    for (GuestConnection& guest : _guests) {
        guest.channel->dropWithheld();
    }
    for (auto& [channel, goodbye] : _parting) {
        channel->dropWithheld();
        goodbye.result.reset();
    }
}

void RoomGuests::loseTouch(GuestConnection& guest) {
    if (!guest.away) {
        guest.setAway(true);
        if (guest.match) {
            guest.match->reviewAbsences();
        }
    }
}

void RoomGuests::dismissAbsent(GuestConnection& guest) {
    _state.expectBack(guest.record.token);
    Goodbye goodbye{awayTooLong(), Goodbye::away};
    if (guest.match) {
        goodbye.result = guest.match->ruleOnLapse(guest);
    }
    dismiss(guest, Presence::Disconnected, goodbye);
}

void RoomGuests::countAbsences() {
    const Duration now = timeNow();
    const Duration passed = std::min(now - std::exchange(_absencesCounted, now), longestCounted);
    for (GuestConnection& guest : _guests) {
        if (guest.away) {
            *guest.away += passed;
            if (guest.match) {
                guest.match->countAbsence(guest, passed);
            }
        }
    }
}

Duration RoomGuests::timeHeld(const GuestConnection& guest) {
    const Duration held = seatHold - guest.away.value_or(Duration{});
    return guest.match ? std::min(held, guest.match->pauseLeft(guest).value_or(held)) : held;
}

void RoomGuests::dismissLapsed() {
    while (GuestConnection* lapsed = find(
               [](const GuestConnection& guest) { return guest.away && timeHeld(guest) <= 0s; })) {
        dismissAbsent(*lapsed);
    }
    while (GuestConnection* deaf =
               find([](const GuestConnection& guest) { return guest.feed.isOwedTooMuch(); })) {
        expel(*deaf, tooManyMessages());
    }
}

std::optional<Duration> RoomGuests::untilNextSecond() const {
    std::optional<Duration> soonest;
    for (const GuestConnection& guest : _guests) {
        if (guest.away) {
            soonest = shorter(soonest, (timeHeld(guest) - 1ns) % 1s + 1ns);
        }
    }
    return soonest;
}

bool RoomGuests::areAllReady(const std::vector<int>& except) const {
    // Where only bots play, the next match waits for whoever is watching.
    const bool onlyBots = _state.people() == 0;
    return std::none_of(begin(), end(), [&](const GuestConnection& guest) {
        return (!guest.record.ready || guest.away) && (!guest.record.watches || onlyBots) &&
               std::ranges::count(except, guest.record.id) == 0;
    });
}

std::chrono::microseconds RoomGuests::slowestRoundTrip() const {
    std::chrono::microseconds slowest{};
    for (const GuestConnection& guest : _guests) {
        slowest = guest.record.watches ? slowest : std::max(slowest, guest.roundTrip);
    }
    return slowest;
}

} // namespace conquer::net
