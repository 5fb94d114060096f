#include "engine/core/match.h"

#include <algorithm>

namespace conquer {

Match::Match(const Game& game, const Setup& setup, const Seed& seed, Observer observer,
             const State* resumed)
    : _game(game), _seed(seed), _observer(std::move(observer)),
      _state(resumed ? *resumed : game.blank()), _keepsLog(!setup.isRemote) {
    if (!resumed) {
        Random chance = random();
        record(game.start(setup, chance));
    }
}

void Match::advance(Tick until) {
    settle();
    while (table().tick < until && !table().ending) {
        const Tick wanted = _game.nextDue(_state).value_or(until);
        _game.passTime(_state, std::clamp(wanted, table().tick + 1, until));
        settle();
    }
}

std::optional<Reason> Match::act(Cause cause, const Action& action) {
    Random chance = random();
    Ruling ruling = _game.decide(_state, cause.seat, action, chance);
    if (!ruling) {
        return ruling.reason();
    }
    for (Event& event : *ruling) {
        record(std::move(event), cause);
    }
    settle();
    return std::nullopt;
}

Result<Seat> Match::join(const std::string& name) {
    Seat seat = 0;
    // Someone who has resigned is still in the room, and keeps the seat.
    while (seat < table().seats() &&
           (table().isPlaying(seat) || table().players[seat].presence == Presence::Resigned)) {
        ++seat;
    }
    if (!_game.info().allowsLateJoin || table().ending || seat >= _game.info().maxSeats) {
        return because("That game is full.");
    }
    record(_game.eventFor(Joined{seat, name}));
    settle();
    return seat;
}

void Match::leave(Seat seat, Presence how) {
    if (!refuseSeat(table(), seat)) {
        record(_game.eventFor(Left{seat, how}));
        settle();
    }
}

bool Match::wouldEndWithout(const std::vector<Seat>& seats) const {
    State without = _state;
    std::vector<Event> events;
    for (const Seat seat : seats) {
        if (!refuseSeat(table(), seat)) {
            events.push_back(_game.eventFor(Left{seat}));
        }
    }
    for (Random chance = random(); !events.empty(); events = _game.due(without, chance)) {
        for (const Event& event : events) {
            _game.apply(without, event);
        }
    }
    return !table().ending && _game.table(without).ending;
}

void Match::end(const Ended& ended) {
    if (!table().ending) {
        record(_game.eventFor(ended));
    }
}

void Match::redeal(Seat seat, const State& own) {
    Random chance(_seed, 3 + maxSeats, seat);
    _game.redeal(_state, seat, &own, chance);
}

std::optional<Reason> Match::undo(Viewer seats) {
    if (!_game.info().allowsUndo) {
        return because("%1 has no undo.", _game.info().title);
    }
    int place = _log.end() - 1;
    while (place >= _log.begin() && !(_log.at(place).cause && seats[_log.at(place).cause->seat])) {
        --place;
    }
    while (place > _log.begin() && _log.at(place - 1).cause == _log.at(place).cause) {
        --place;
    }
    // An action at the very start of a tail that has been cut may have begun before it.
    if (place < _log.begin() || (place == _log.begin() && place > 0)) {
        return because("There is nothing to undo.");
    }
    _state = _log.before(_game, place);
    _log.cut(place);
    return std::nullopt;
}

void Match::record(Event event, std::optional<Cause> cause) {
    Entry entry{table().tick, cause, std::move(event)};
    if (_observer) {
        _observer(_state, entry);
    }
    if (_keepsLog) {
        _log.append(_state, std::move(entry));
        _game.apply(_state, _log.at(_log.end() - 1).event);
    } else {
        _log.skip();
        _game.apply(_state, entry.event);
    }
}

void Match::settle() {
    for (;;) {
        Random chance = random();
        std::vector<Event> events = _game.due(_state, chance);
        if (events.empty()) {
            return;
        }
        for (Event& event : events) {
            record(std::move(event));
        }
    }
}

} // namespace conquer
