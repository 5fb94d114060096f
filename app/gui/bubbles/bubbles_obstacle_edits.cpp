#include "app/gui/bubbles/bubbles_obstacle_edits.h"

#include "app/gui/bubbles/bubbles_edits.h"

#include <algorithm>

namespace conquer::gui {

bubbles::Level withNewObstacle(bubbles::Level level) {
    // Each is placed a step from the last, so that none hides another.
    const auto count = static_cast<int>(level.obstacles.size());
    const int columns = level.grid.columns();
    level.obstacles.push_back(keptInField(
        {.x = columns * (count % 2 == 0 ? 30 : 70), .y = 1150 + (count / 2 * 100)}, columns));
    return level;
}

bubbles::Level withStandardObstacles(bubbles::Level level) {
    for (const bubbles::Obstacle& obstacle : bubbles::standardObstacles(level.grid.columns())) {
        if (level.obstacles.size() < bubbles::maxObstacles &&
            std::ranges::count(level.obstacles, obstacle) == 0) {
            level.obstacles.push_back(obstacle);
        }
    }
    return level;
}

bubbles::Level withObstacleMoved(bubbles::Level level, int index, QPointF centre) {
    // In tenths of a bubble, so that two are easily lined up and the text stays short.
    bubbles::Obstacle& obstacle = level.obstacles[index];
    obstacle.x = 10 * qRound(10 * centre.x());
    obstacle.y = 10 * qRound(10 * centre.y());
    obstacle = keptInField(obstacle, level.grid.columns());
    return level;
}

bubbles::Level withObstacleTuned(bubbles::Level level, int index, const QString& key,
                                 qreal figure) {
    const auto dial = std::ranges::find(bubbles::dials, key.toStdString(), &bubbles::Dial::key);
    if (dial != bubbles::dials.end()) {
        bubbles::Obstacle& obstacle = level.obstacles[index];
        obstacle.*dial->figure = qRound(std::clamp<qreal>(100 * figure, dial->min, dial->max));
        obstacle.x = std::min(obstacle.x, 100 * level.grid.columns());
    }
    return level;
}

QVariantMap figuresOf(const bubbles::Obstacle& obstacle) {
    QVariantMap figures;
    for (const bubbles::Dial& dial : bubbles::dials) {
        figures[QString::fromStdString(std::string(dial.key))] = obstacle.*dial.figure / 100.0;
    }
    return figures;
}

} // namespace conquer::gui
