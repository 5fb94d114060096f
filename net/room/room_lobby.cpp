// Room: what happens between matches, and how the room looks from outside.
#include "net/room/room.h"

#include <algorithm>

namespace conquer::net {
namespace {

constexpr std::size_t longestSettingShown = 256;

} // namespace

Room::Verdict Room::grant(Member& member, Cause /*cause*/, const Again& /*again*/) {
    if (isUnderWay()) {
        return because("The match is not over yet.");
    }
    member.ready = true;
    return std::nullopt;
}

Room::Verdict Room::refuseLeading(const Member& member) const {
    if (!_roster.leads(member)) {
        return because("Only the host can do that.");
    }
    return isUnderWay() ? Verdict(because("The match is not over yet.")) : _hold;
}

Result<RoomPlan> Room::rearranged(const Arrange& arrange) const {
    RoomPlan plan = _plan;
    if (arrange.game && *arrange.game != game().info().id) {
        const Result<const Game*> other = findGame(_catalog, *arrange.game);
        if (!other) {
            return other.reason();
        }
        const GameInfo& info = (*other)->info();
        if (_roster.people() > info.maxSeats) {
            return because("%1 has only %2 seats, and there are %3 of you.", info.title,
                           info.maxSeats, _roster.people());
        }
        for (const Member& member : _roster) {
            if (refuseRules(**other, member.games)) {
                return because("%1 has another version of Conquer, and can't play that with you.",
                               member.names.front());
            }
            if (const Result<Settings> own = seatSettings(**other, member.choices); !own) {
                return because("%1 can't play that:", member.names.front()).then(own.reason());
            }
        }
        plan.game = *other;
        plan.chosen.clear();
    }
    for (const Choice& choice : arrange.settings) {
        plan.chosen[choice.key] = choice.value;
    }
    const Result<Settings> settings = resolve(plan.game->info().matchSettings(), plan.chosen);
    const Result<std::string> code =
        checkCode(QString::fromStdString(arrange.code.value_or(plan.code)));
    if (!settings || !code) {
        return settings ? code.reason() : settings.reason();
    }
    plan.settings = *settings;
    plan.code = *code;
    return plan;
}

Room::Verdict Room::grant(Member& member, Cause /*cause*/, const Arrange& arrange) {
    if (Verdict refusal = refuseLeading(member)) {
        return refusal;
    }
    Result<RoomPlan> plan = rearranged(arrange);
    if (!plan) {
        return plan.reason();
    }
    if (arrange.bot && _roster.people() + std::ssize(_plan.bots) >= plan->game->info().maxSeats) {
        return because("Every seat is taken.");
    }
    const bool follows = phase() == Phase::Over;
    gather();
    _plan = std::move(*plan);
    _plan.startsWhenFull = _plan.startsWhenFull && !follows;
    _roster.fitBots();
    if (arrange.bot) {
        _roster.addBot(*arrange.bot, arrange.botName);
    }
    return std::nullopt;
}

void Room::gather() {
    // Guests must hear how the last match ended while its game is still the room's.
    publish();
    _referee.reset();
    for (Member& member : _roster) {
        member.following = false;
        member.ready = true;
        member.seats.clear();
    }
}

Room::Verdict Room::grant(Member& member, Cause /*cause*/, const Remove& remove) {
    if (!_roster.leads(member)) {
        return refuseLeading(member);
    }
    if (Member* other = _roster.find(
            [&](const Member& held) { return held.id == remove.attendee && &held != &member; })) {
        // Among strangers, whoever happened to come first must not be able to win that way.
        if (_plan.quick && _plan.startsWhenFull && isUnderWay() && !other->away &&
            !other->watches) {
            return because("The match is not over yet.");
        }
        dismiss(*other, other->away ? Presence::Disconnected : Presence::Left,
                Goodbye{because("The host has removed you from the room.")});
        return std::nullopt;
    }
    if (isUnderWay()) {
        return refuseLeading(member);
    }
    return _roster.removeBot(remove.attendee) ? std::nullopt
                                              : Verdict(because("There is nobody to remove."));
}

Room::Verdict Room::grant(Member& member, Cause /*cause*/, const Start& /*start*/) {
    if (Verdict refusal = refuseLeading(member)) {
        return refusal;
    }
    if (const Member* absent =
            _roster.find([](const Member& held) { return held.away && !held.watches; })) {
        return because("%1 is reconnecting. Wait, or remove them.", absent->names.front());
    }
    if (_roster.shortfall() > 0) {
        return because("There are too few players. Wait for a friend, or add a bot.");
    }
    start();
    return std::nullopt;
}

Room::Verdict Room::grant(Member& member, Cause /*cause*/, const React& react) {
    if (!isReaction(react.word)) {
        return because("The reactions are %1.",
                       join({reactionWords.begin(), reactionWords.end()}, ", "));
    }
    if (!member.reactions.take()) {
        return because("That is too many reactions at once.");
    }
    for (Member& other : _roster) {
        other.tell(Reaction{member.id, member.names.front(), react.word});
    }
    return std::nullopt;
}

Room::Verdict Room::grant(Member& member, Cause /*cause*/, const Sit& /*sit*/) {
    if (!member.watches) {
        return because("You have a seat already.");
    }
    if (Verdict refusal = makeRoomFor(1)) {
        return refusal;
    }
    member.watches = false;
    member.ready = true;
    seatLatecomer(member);
    return std::nullopt;
}

Room::Verdict Room::grant(Member& member, Cause /*cause*/, const Stand& /*stand*/) {
    if (member.watches) {
        return because("You are only watching.");
    }
    if (_hold) {
        return _hold;
    }
    // Waiting for a quick match is not a lobby: whoever comes expects an opponent.
    if (phase() != Phase::Gathering || (_plan.quick && _round == 0)) {
        return because("A player can give up their seat only in a lobby.");
    }
    if (member.people() > 1) {
        return because("Players who share a device cannot give up their seats.");
    }
    if (_roster.watchers() >= maxWatchers) {
        return because("That game has as many spectators as it can take.");
    }
    member.watches = true;
    return std::nullopt;
}

Room::Verdict Room::grant(Member& member, Cause /*cause*/, const Choose& choose) {
    Settings choices = member.choices;
    for (const Choice& choice : choose.choices) {
        const bool isKnown = std::any_of(_catalog.begin(), _catalog.end(), [&](const Game* game) {
            const std::vector<Setting> own = game->info().seatSettings();
            return std::any_of(own.begin(), own.end(),
                               [&](const Setting& setting) { return setting.key == choice.key; });
        });
        if (!isKnown) {
            return because("“%1” cannot be set here.", excerpt(choice.key));
        }
        choices[choice.key] = choice.value;
    }
    if (const Result<Settings> own = seatSettings(game(), choices); !own) {
        return own.reason();
    }
    member.choices = std::move(choices);
    return std::nullopt;
}

int Room::vacancies() const {
    // A rematch goes ahead with fewer than were planned, if it is still a game.
    return _plan.startsWhenFull && _round == 0 ? _roster.vacancies() : _roster.shortfall();
}

Lobby Room::lobby() const {
    Lobby lobby{.game = game().info().id,
                .rulesVersion = game().info().rulesVersion,
                .phase = phase(),
                .round = _round,
                .attendees = {},
                .vacancies = vacancies(),
                .seats = {},
                .countdown =
                    phase() == Phase::Countdown ? (ticksPerSecond - 1 - _now) / ticksPerSecond : 0,
                .paused = isPaused(),
                .local = _reach == Reach::Local,
                .manualClock = _plan.manualClock,
                .freeSeats = _roster.freeSeats(),
                .startsWhenFull = _plan.startsWhenFull,
                .quick = _plan.quick && _plan.startsWhenFull && _round == 0,
                .code = _plan.code,
                .room = _plan.name,
                .hold = _hold};
    _roster.describe(lobby, [this](const Member& other) {
        return other.away ? std::max(1, wholeSecondsIn(timeHeld(other))) : 0;
    });
    for (const auto& [key, value] : _plan.settings) {
        if (std::string label = labelOf(value); label.size() <= longestSettingShown) {
            lobby.settings.push_back({key, std::move(label)});
        }
    }
    return lobby;
}

Advert Room::advert() const {
    const bool waiting = phase() == Phase::Gathering && _roster.freeSeats() > 0;
    return {.key = {},
            .name = _roster.isEmpty() ? std::string() : _roster.begin()->names.front(),
            .game = game().info().id,
            .rulesVersion = game().info().rulesVersion,
            .players = _roster.people() + static_cast<int>(_plan.bots.size()),
            .freeSeats = _roster.freeSeats(),
            .playing = isUnderWay(),
            .locked = !_plan.code.empty(),
            .waiting = waiting && vacancies() > 0,
            .quick = waiting && _plan.quick && _plan.startsWhenFull,
            .edition = game().info().edition,
            .room = _plan.name};
}

} // namespace conquer::net
