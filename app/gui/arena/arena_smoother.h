// Smooths the drawn position of one circle. The circle moves at its true velocity, and any gap to
// its true position, from a late update or a corrected clock, is closed a little in each frame.
#pragma once

#include "app/gui/arena/arena_history.h"

namespace conquer::gui {

/// The part of a gap that is closed in `passed`, if all but 1/e of it takes `time`.
inline double eased(double passed, double time) {
    return 1 - std::exp(-passed / time);
}

class ArenaSmoother {
public:
    /// A correction adds at most this part of the circle's speed, so it never turns a circle back.
    static constexpr double hurry = 0.6;

    bool isPlaced() const { return _isPlaced; }
    /// The next `follow` puts it straight in its place.
    void lift() { _isPlaced = false; }
    /// `played` ticks of the match have gone by in `passed` ticks of real time.
    void follow(const arena::State& state, Seat seat, const ArenaPose& truth, double played,
                double passed);
    bool isSettled() const { return !_isPlaced || _isSettled; }

    QPointF at() const { return _at; }
    /// Its heading, of length 1 at most, which turns smoothly.
    QPointF gaze() const { return _gaze; }
    /// The same, turning more slowly, which bends a trail.
    QPointF wake() const { return _wake; }
    /// Its extra speed, as a part of the ordinary speed.
    double rush() const { return _rush; }

private:
    bool _isPlaced = false;
    bool _isSettled = true;
    QPointF _at;
    QPointF _gaze;
    QPointF _wake;
    double _rush = 0;
};

} // namespace conquer::gui
