#include "app/gui/arena/arena_steering_throttle.h"

#include <cmath>
#include <numbers>

namespace conquer::gui {
namespace {

constexpr double turn = 2 * std::numbers::pi;
constexpr double notch = turn / ArenaSteeringThrottle::headings;
/// More than half a notch, so that a hand that trembles between two headings sends nothing.
constexpr double slightest = 0.75 * notch;
constexpr double sharp = turn / 6;

double angleOf(QPointF way) {
    return std::atan2(way.y(), way.x());
}

} // namespace

std::optional<arena::Steer> ArenaSteeringThrottle::pace(QPointF way, bool isUrgent, double now) {
    const double change = way.isNull() || _sent.isNull()
                              ? (way.isNull() == _sent.isNull() ? 0 : turn)
                              : std::abs(std::remainder(angleOf(way) - angleOf(_sent), turn));
    _isWaiting = change >= slightest && change < sharp && !isUrgent && now - gap < _sentAt;
    if (change < slightest || _isWaiting) {
        return std::nullopt;
    }
    const double angle = std::round(angleOf(way) / notch) * notch;
    const double length = way.isNull() ? 0 : arena::fullSteer;
    const arena::Steer steer{static_cast<int>(std::lround(length * std::cos(angle))),
                             static_cast<int>(std::lround(length * std::sin(angle)))};
    assume(steer);
    _sentAt = now;
    return steer;
}

} // namespace conquer::gui
