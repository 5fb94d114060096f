// One stroke of the designer's brush, from the press until the finger lifts.
#pragma once

#include "engine/bubbles/grid.h"

#include <QPointF>

#include <optional>

namespace conquer::gui {

class BubblesStroke {
public:
    /// `brush` is a kind of bubble, or 0 to erase. With -1, the stroke paints the kind after the
    /// one that was pressed, so it cannot start off the grid.
    static std::optional<BubblesStroke> start(const bubbles::Grid& grid, QPointF place, int brush);

    bubbles::Bubble paint() const { return _paint; }
    QPointF lastPlace() const { return _lastPlace; }

    /// Paints every cell on the way from the last place to this one.
    void extend(bubbles::Grid& grid, QPointF place);
    /// For a long press. Returns false, and changes nothing, if the stroke has left its first cell.
    bool switchToErasing();

private:
    bubbles::Bubble _paint = bubbles::Bubble::None;
    QPointF _lastPlace;
    std::optional<bubbles::Cell> _firstCell;
    bool _hasLeftFirstCell = false;
};

} // namespace conquer::gui
