// Turns the path of a finger into the moves that it meant. Positions are in cells, so the middle
// of the top left dot is at (0.5, 0.5).
#pragma once

#include "engine/dots/actions.h"
#include "engine/dots/state.h"

#include <QPointF>

namespace conquer::gui {

dots::Cell cellUnder(QPointF position);

/// The cells whose dots a finger passes over between two readings, however far apart they are.
std::vector<dots::Cell> cellsCrossed(QPointF from, QPointF to);

/// The legal moves that take a seat's chain to the cell pointed at, or none if it cannot get there
/// directly: along a straight line, or round one corner that the finger has cut.
std::vector<dots::Move> movesToward(const dots::State& state, Seat seat, dots::Cell pointed);

} // namespace conquer::gui
