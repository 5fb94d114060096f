#include "app/gui/bubbles/bubbles_stroke.h"

#include "app/gui/bubbles/bubbles_edits.h"

#include <QLineF>

#include <algorithm>
#include <cmath>

namespace conquer::gui {

std::optional<BubblesStroke> BubblesStroke::start(const bubbles::Grid& grid, QPointF place,
                                                  int brush) {
    const std::optional<bubbles::Cell> cell = cellAt(grid, place);
    if (!cell && brush < 0) {
        return std::nullopt;
    }
    const auto kinds = static_cast<int>(bubbles::letters.size());
    const int kind = brush < 0 ? static_cast<int>(grid.at(*cell)) + 1 : brush;
    BubblesStroke stroke;
    stroke._paint = static_cast<bubbles::Bubble>(kind % kinds);
    stroke._lastPlace = place;
    stroke._firstCell = cell;
    return stroke;
}

void BubblesStroke::extend(bubbles::Grid& grid, QPointF place) {
    // In short steps, so that a fast stroke skips no cell.
    constexpr qreal stride = 0.25;
    const QLineF way(_lastPlace, place);
    const int steps = std::max(1, static_cast<int>(std::ceil(way.length() / stride)));
    for (int step = 1; step <= steps; ++step) {
        if (const auto cell = cellAt(grid, way.pointAt(static_cast<qreal>(step) / steps))) {
            grid.put(*cell, _paint);
            _hasLeftFirstCell = _hasLeftFirstCell || cell != _firstCell;
        }
    }
    _lastPlace = place;
}

bool BubblesStroke::switchToErasing() {
    if (!_firstCell || _hasLeftFirstCell) {
        return false;
    }
    _paint = bubbles::Bubble::None;
    return true;
}

} // namespace conquer::gui
