// Converts the engine's coordinates to the window's, which are in bubble widths from a field's top
// left corner.
#pragma once

#include "engine/bubbles/flight.h"

#include <QLineF>
#include <QPointF>

namespace conquer::gui {

constexpr qreal bubblesIn(int units) {
    return static_cast<qreal>(units) / bubbles::diameter;
}

inline QPointF placeOf(geometry::Point point) {
    return {bubblesIn(point.x), bubblesIn(point.y)};
}

inline QPointF placeOf(bubbles::Cell cell) {
    return placeOf(cell.centre());
}

inline qreal distanceBetween(QPointF one, QPointF other) {
    return QLineF(one, other).length();
}

/// From the ceiling to the foot of so many rows.
constexpr qreal depthOf(int rows) {
    return 1 + bubblesIn((rows - 1) * bubbles::rowHeight);
}

} // namespace conquer::gui
