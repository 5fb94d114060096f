// Adding, moving and tuning a level's obstacles, for the designer. Each function that takes a
// level returns the changed level.
#pragma once

#include "engine/bubbles/level.h"

#include <QPointF>
#include <QVariantMap>

namespace conquer::gui {

/// One more at the end of the list, under the grid.
bubbles::Level withNewObstacle(bubbles::Level level);
/// Adds those of the standard set that it lacks, as far as there is room.
bubbles::Level withStandardObstacles(bubbles::Level level);
bubbles::Level withObstacleMoved(bubbles::Level level, int index, QPointF centre);
/// Sets the figure that has this key in a level's text. An unknown key changes nothing.
bubbles::Level withObstacleTuned(bubbles::Level level, int index, const QString& key, qreal figure);
/// Its figures, by their keys in a level's text.
QVariantMap figuresOf(const bubbles::Obstacle& obstacle);

} // namespace conquer::gui
