#include "app/gui/arena/arena_smoother.h"

#include <algorithm>

namespace conquer::gui {
namespace {

constexpr double correctionTime = 6;
constexpr double gazeTime = 4;
constexpr double wakeTime = 14;
constexpr double unseenGap = 0.005;

QPointF towards(QPointF from, QPointF to, double part) {
    return lengthOf(to - from) < unseenGap ? to : from + (to - from) * part;
}

} // namespace

void ArenaSmoother::follow(const arena::State& state, Seat seat, const ArenaPose& truth,
                           double played, double passed) {
    const arena::Runner& runner = state.runners[seat];
    const QPointF heading =
        QPointF(runner.heading.x, runner.heading.y) / arena::Runner::headingLength;
    _rush = static_cast<double>(runner.pace) / std::max(1, state.terms.baseSpeed);
    if (!_isPlaced) {
        _isPlaced = _isSettled = true;
        _at = truth.at;
        _gaze = _wake = heading;
        return;
    }
    const QPointF carried = withinWalls(state, seat, _at + truth.velocity * played);
    const double speed = std::max(1.0, 1.0 * (state.terms.baseSpeed + runner.pace) / arena::unit);
    const double gap = std::max(unseenGap, lengthOf(truth.at - carried));
    _at = towards(
        carried, truth.at,
        std::min(eased(passed, correctionTime), hurry * speed * std::max(played, passed) / gap));
    _gaze = towards(_gaze, heading, eased(passed, gazeTime));
    _wake = towards(_wake, heading, eased(passed, wakeTime));
    _isSettled = _at == truth.at && _gaze == heading && _wake == heading;
}

} // namespace conquer::gui
