#include "app/store/replay_cursor.h"

#include "net/core/wire/cbor.h"

#include <algorithm>
#include <limits>

namespace conquer::store {
namespace {

/// Playing copies the state for each.
constexpr int stepsInAMoment = 1024;
constexpr int turnLength = 1000;
/// Beyond this a replay leaves out the time between moves, which keeps every moment within an int.
constexpr std::int64_t longestAtItsPace = std::int64_t{20} * 24 * 60 * 60 * 1000;
/// Motion is worked out tick by tick, so a few bytes must not be able to ask for too much of it.
/// Only stretches longer than `longestQuietMotion` count, and a recorder leaves none.
constexpr Tick mostQuietMotion = 24 * 60 * 60 * ticksPerSecond;
constexpr Tick ticksWorthAStep = 5;

} // namespace

ReplayCursor::Frame ReplayCursor::read(const QByteArray& step) const {
    const Game& game = *_game;
    const auto [entry, snapshot] = fromValue<Step>(net::fromCbor(step));
    require(entry.has_value() != snapshot.has_value(), "a step is empty");
    require(!game.table(_state).ending, "it goes on after its end");
    Frame frame;
    if (entry) {
        require(entry->tick >= _tick, "its time is wrong");
        frame.content = Entry{entry->tick, entry->cause, game.readEvent(entry->event)};
        frame.tick = entry->tick;
    } else {
        frame.tick = game.table(frame.content.emplace<State>(game.readState(*snapshot))).tick;
    }
    // The first step is at 0 whatever its tick, since there is nothing to show before it.
    if (_stepsTaken == 0) {
        return frame;
    }
    const bool isMove = entry && entry->cause && entry->cause != _lastCause;
    // A turn that ran out of time is as much a move as any.
    std::int64_t taken = isMove || (entry && frame.tick > _tick) ? turnLength : 0;
    if (game.info().realTime) {
        // Moves within one tick still get a moment each, so that they can be stepped through.
        // The next gap gives that time back, which keeps a busy match at its own pace.
        const std::int64_t gap = millisecondsIn(frame.tick) - millisecondsIn(_tick);
        taken = std::max<std::int64_t>(gap - _borrowed, isMove || gap > 0);
        frame.borrowed = _borrowed + taken - std::max<std::int64_t>(gap, 0);
    }
    taken = std::min(taken, std::max<std::int64_t>(1, longestAtItsPace - _lastMoveAt));
    require(_lastMoveAt + taken < std::numeric_limits<int>::max(), "its time is wrong");
    frame.moment = static_cast<int>(_lastMoveAt + taken);
    return frame;
}

void ReplayCursor::take(const Frame& frame, Place next) {
    if (const auto* entry = std::get_if<Entry>(&frame.content)) {
        countMotion(_game->isMoving(_state) ? entry->tick - _tick : 0);
        follow(*_game, _state, *entry);
        _lastCause = entry->cause ? entry->cause : _lastCause;
    } else {
        _state = std::get<State>(frame.content);
    }
    _game->check(_state);
    if (frame.moment != _lastMoveAt) {
        ++_move;
        _previousMoveAt = std::exchange(_lastMoveAt, frame.moment);
        _stepsInThisMove = 0;
    }
    require(++_stepsInThisMove <= stepsInAMoment, "too much happens at once");
    _tick = _game->table(_state).tick;
    _borrowed = frame.borrowed;
    _place = next;
    ++_stepsTaken;
    ++_effort;
}

void ReplayCursor::countMotion(Tick ticks) {
    _effort += ticks / ticksWorthAStep;
    _quietMotion += ticks > longestQuietMotion ? ticks : 0;
    require(_quietMotion <= mostQuietMotion, "its time is wrong");
}

void ReplayCursor::runOnTo(int moment, const Frame& next) {
    // A snapshot may be any distance away, since nothing has to be worked out to reach it.
    const Tick last = std::holds_alternative<Entry>(next.content)
                          ? next.tick
                          : std::min(next.tick, _tick + longestQuietMotion);
    const Tick tick = std::min(last, _tick + ticksIn(moment - _lastMoveAt));
    if (_game->info().realTime && tick > _game->table(_state).tick) {
        _game->passTime(_state, tick);
    }
}

} // namespace conquer::store
