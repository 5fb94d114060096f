// Goes through a recording one step at a time, and gives each step its moment in the replay. It is
// a small value, so a copy of it is a bookmark from which to go on later.
#pragma once

#include "app/store/recording.h"
#include "engine/core/log.h"

namespace conquer::store {

/// Every function that reads or takes a step throws Malformed if the step cannot be right.
class ReplayCursor {
public:
    /// A step that has been read, and not yet taken.
    struct Frame {
        std::variant<Entry, State> content;
        Tick tick = 0;
        int moment = 0;
        /// Time that has been lent to moves within one tick.
        std::int64_t borrowed = 0;
    };

    /// Where the next step is in the recording.
    struct Place {
        qint64 batch = 0;
        qsizetype index = 0;
    };

    explicit ReplayCursor(const Game& game) : _game(&game), _state(game.blank()) {}

    Frame read(const QByteArray& step) const;
    void take(const Frame& frame, Place next);
    /// In a real-time match, lets things move on towards the next step.
    void runOnTo(int moment, const Frame& next);

    const State& state() const { return _state; }
    Place place() const { return _place; }
    qint64 stepsTaken() const { return _stepsTaken; }
    /// Roughly what it has cost to come this far, in steps.
    qint64 effort() const { return _effort; }
    /// The distinct moments at which something has happened are the moves. The first is number 0.
    int move() const { return _move; }
    int lastMoveAt() const { return _lastMoveAt; }
    int previousMoveAt() const { return _previousMoveAt; }

private:
    void countMotion(Tick ticks);

    const Game* _game;
    State _state;
    Place _place;
    qint64 _stepsTaken = 0;
    qint64 _effort = 0;
    /// That of the last step, which the state may have run on from.
    Tick _tick = 0;
    std::optional<Cause> _lastCause;
    std::int64_t _borrowed = 0;
    std::int64_t _quietMotion = 0;
    int _move = 0;
    int _lastMoveAt = 0;
    int _previousMoveAt = 0;
    int _stepsInThisMove = 0;
};

} // namespace conquer::store
