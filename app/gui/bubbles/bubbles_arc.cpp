#include "app/gui/bubbles/bubbles_arc.h"

#include "app/gui/bubbles/bubbles_places.h"

#include <algorithm>
#include <utility>

namespace conquer::gui {

void BubblesArc::show(const bubbles::Obstacle& obstacle, double moment) {
    const auto tick = static_cast<Tick>(moment);
    const geometry::Segment before = obstacle.at(tick);
    const geometry::Segment after = obstacle.at(tick + 1);
    const auto between = [&](geometry::Point one, geometry::Point other) {
        return QLineF(placeOf(one), placeOf(other)).pointAt(moment - tick);
    };
    const QLineF line(between(before.from, after.from), between(before.to, after.to));
    if (std::exchange(_line, line).center() != line.center()) {
        emit moved();
    }
    const auto change = [this](qreal& figure, qreal now, void (BubblesArc::*changed)()) {
        if (std::exchange(figure, now) != now) {
            emit(this->*changed)();
        }
    };
    // Rounding makes the line waver, so a figure that is fixed is not taken from it.
    const qreal usual = bubblesIn(bubbles::unitsIn(obstacle.length));
    change(_usualLength, usual, &BubblesArc::reshaped);
    change(_length, obstacle.stretch == 0 ? usual : line.length(), &BubblesArc::stretched);
    change(_angle, obstacle.turn == 0 ? obstacle.angle / 100.0 : -line.angle(),
           &BubblesArc::turned);
}

qreal BubblesArc::distanceTo(QPointF place) const {
    const QPointF along = _line.p2() - _line.p1();
    const qreal square = QPointF::dotProduct(along, along);
    const qreal part = square > 0 ? QPointF::dotProduct(place - _line.p1(), along) / square : 0;
    return distanceBetween(place, _line.pointAt(std::clamp<qreal>(part, 0, 1)));
}

} // namespace conquer::gui
