#include "net/core/guest/changes.h"

#include <algorithm>
#include <tuple>

namespace conquer::net {
namespace {

const Attendee* find(const std::vector<Attendee>& people, int id) {
    const auto found = std::find_if(people.begin(), people.end(),
                                    [id](const Attendee& attendee) { return attendee.id == id; });
    return found == people.end() ? nullptr : &*found;
}

bool isMine(const Update& update, const MoveClock& clock) {
    return std::ranges::count(update.lobby.seats, clock.seat) > 0;
}

} // namespace

std::vector<Reason> changesBetween(const Update& before, const Update& after) {
    std::vector<Reason> changes;
    const int heir = before.lobby.heir.value_or(0);
    if (const Attendee *was = before.lobby.find(heir), *now = after.lobby.find(heir);
        was && now && !was->leads && now->leads && !after.lobby.heir) {
        return {now->mine ? because("You are the host now.")
                          : because("%1 is the host now.", now->name)};
    }
    // On arriving, or on moving to a quick match's room, everybody is new.
    if (!before.game || after.lobby.local || before.lobby.iLead() != after.lobby.iLead()) {
        return changes;
    }
    if (before.reconnecting > 0 && after.reconnecting == 0) {
        changes.push_back(because("You are back."));
    }
    if (after.lobby.hold && after.lobby.hold != before.lobby.hold) {
        changes.push_back(*after.lobby.hold);
    }
    for (const Attendee& now : after.lobby.attendees) {
        const Attendee* was = find(before.lobby.attendees, now.id);
        if (!was && !now.mine && !now.bot) {
            changes.push_back(find(before.lobby.watchers, now.id)
                                  ? because("%1 has taken a seat.", now.name)
                                  : because("%1 has joined.", now.name));
        } else if (was && was->away > 0 && now.away == 0) {
            changes.push_back(because("%1 is back.", now.name));
        }
    }
    for (const auto people : {&Lobby::attendees, &Lobby::watchers}) {
        for (const Attendee& now : after.lobby.*people) {
            const Attendee* was = find(before.lobby.*people, now.id);
            if (now.lagging && !(was && was->lagging)) {
                changes.push_back(now.mine ? because("This room is too busy for Bluetooth, so your "
                                                     "game will jump. Use Wi-Fi, or fewer players.")
                                           : because("This room is too busy for Bluetooth, so %1's "
                                                     "game will jump. Use Wi-Fi, or fewer players.",
                                                     now.name));
            }
        }
    }
    for (const Attendee& now : after.lobby.watchers) {
        if (!find(before.lobby.watchers, now.id)) {
            changes.push_back(now.mine ? because("You are watching.")
                                       : because("%1 is watching.", now.name));
        }
    }
    const bool wasPlaying =
        before.lobby.phase == Phase::Countdown || before.lobby.phase == Phase::Playing;
    for (const Attendee& was : before.lobby.attendees) {
        if (!wasPlaying && !was.bot && !find(after.lobby.attendees, was.id) &&
            !find(after.lobby.watchers, was.id)) {
            changes.push_back(because("%1 has left the room.", was.name));
        }
    }
    return changes;
}

std::optional<Reason> absenceIn(const Update& update) {
    if (update.reconnecting > 0) {
        return because("The connection was lost. Trying to get back in for %1 s.",
                       update.reconnecting);
    }
    // A party waits for nobody.
    for (const Attendee& attendee : update.lobby.attendees) {
        if (attendee.away > 0 && !(update.party && update.party->isUnderWay())) {
            return update.lobby.paused
                       ? because("Paused: %1 has lost the connection. Waiting for up to %2 s.",
                                 attendee.name, attendee.away)
                       : because("%1 has lost the connection. Their seat is held for %2 s.",
                                 attendee.name, attendee.away);
        }
    }
    return std::nullopt;
}

std::optional<MoveClock> clockToShow(const Update& update) {
    if (update.clocks.empty() || update.lobby.paused || update.reconnecting > 0) {
        return std::nullopt;
    }
    const MoveClock first = std::ranges::min(update.clocks, {}, [&](const MoveClock& clock) {
        return std::tuple(!clock.warns, !isMine(update, clock), clock.due);
    });
    // A turn that passes by itself first shows its own clock, and a second would only confuse.
    const bool isSecondClock = !update.game->info().realTime &&
                               update.game->nextDue(*update.state).value_or(first.due) < first.due;
    return isSecondClock && !first.warns ? std::nullopt : std::optional(first);
}

Reason describeClock(const Update& update, const MoveClock& clock) {
    const int seconds = wholeSecondsIn(update.leftOn(clock));
    if (!isMine(update, clock)) {
        return because("%1 has %2 s to move.", update.game->table(*update.state).nameOf(clock.seat),
                       seconds);
    }
    return clock.warns ? because("Move within %1 s, or you lose.", seconds)
                       : because("You have %1 s to move.", seconds);
}

} // namespace conquer::net
