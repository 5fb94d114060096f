#include "engine/bubbles/flight.h"

#include <algorithm>
#include <limits>

namespace conquer::bubbles {
namespace {

using geometry::Fraction;
using geometry::whole;

/// The arc is thin, and a near miss should be one.
constexpr int zapReach = radius * 3 / 4;

struct Stop {
    Fraction after = whole + 1;
    Fate fate = Fate::Flying;

    void consider(std::optional<Fraction> fraction, Fate then) {
        if (fraction && *fraction < after) {
            *this = {*fraction, then};
        }
    }
};

void meetGrid(Stop& stop, Point from, Point motion, const Grid& grid) {
    const Point to = from + motion;
    if (to.y <= radius) {
        const std::int64_t height = std::max(0, from.y - radius);
        stop.consider(static_cast<Fraction>(height * whole / std::max(1, -motion.y)),
                      Fate::Touched);
    }
    const int lastRow = std::min(rows - 1, (from.y + contact - radius) / rowHeight);
    for (int y = std::max(0, (to.y - contact - radius) / rowHeight); y <= lastRow; ++y) {
        if (grid.isEmptyRow(y)) {
            continue;
        }
        const int lastColumn = (std::max(from.x, to.x) + contact) / diameter;
        for (int x = (std::min(from.x, to.x) - contact - radius) / diameter; x <= lastColumn; ++x) {
            if (grid.at({x, y}) != Bubble::None) {
                stop.consider(geometry::sweep({from, contact}, motion,
                                              geometry::Circle{Cell{x, y}.centre(), 0}),
                              Fate::Touched);
            }
        }
    }
}

/// Moves the shot in a straight line, and tells whether it got to the end.
bool travel(Shot& shot, Point to, const Grid& grid, std::span<const Obstacle> obstacles,
            Tick tick) {
    const Point motion = to - shot.at;
    Stop stop;
    meetGrid(stop, shot.at, motion, grid);
    for (const Obstacle& obstacle : obstacles) {
        const int reach = (unitsIn(obstacle.length + obstacle.stretch) / 2) + diameter + 2;
        if (std::abs(unitsIn(obstacle.y) - (shot.at.y + to.y) / 2) <= reach &&
            std::abs(unitsIn(obstacle.x) - (shot.at.x + to.x) / 2) <=
                reach + unitsIn(std::abs(obstacle.sweep))) {
            stop.consider(geometry::sweep({shot.at, zapReach}, motion, obstacle.at(tick)),
                          Fate::Zapped);
        }
    }
    shot.fate = stop.fate;
    shot.at = stop.fate == Fate::Flying ? to : shot.at + geometry::partOf(motion, stop.after);
    return stop.fate == Fate::Flying;
}

} // namespace

void Shot::check() const {
    require(isColour(colour), "a shot has no colour");
    require(at.x >= radius && at.y >= 0 && at.y <= heightOf(maxColumns),
            "a shot is outside the field");
    // It must rise, or it would never stop.
    require(std::abs(velocity.x) <= diameter && velocity.y >= -diameter &&
                velocity.y <= -shotSpeed / 8,
            "a shot cannot move like that");
}

Shot launch(int columns, int angle) {
    return {.at = cannonOf(columns), .velocity = geometry::heading(angle, shotSpeed)};
}

std::optional<Point> fly(Shot& shot, const Grid& grid, std::span<const Obstacle> obstacles,
                         Tick tick) {
    Point to = shot.at + shot.velocity;
    const int wall = std::clamp(to.x, radius, grid.width() - radius);
    std::optional<Point> bounce;
    if (wall != to.x) {
        bounce = {wall, shot.at.y + (shot.velocity.y * (wall - shot.at.x) / shot.velocity.x)};
        if (!travel(shot, *bounce, grid, obstacles, tick)) {
            return std::nullopt;
        }
        to.x = (2 * wall) - to.x;
        shot.velocity.x = -shot.velocity.x;
        ++shot.bounces;
    }
    travel(shot, to, grid, obstacles, tick);
    return bounce;
}

std::optional<Cell> landingOf(const Grid& grid, Point at) {
    Cell best{0, rows};
    std::int64_t nearest = std::numeric_limits<std::int64_t>::max();
    const auto search = [&](int firstRow, int lastRow, int firstColumn, int lastColumn) {
        for (int y = std::max(0, firstRow); y <= std::min(rows, lastRow); ++y) {
            for (int x = std::max(0, firstColumn);
                 x <= std::min(grid.cellsInRow(y) - 1, lastColumn); ++x) {
                const Cell cell{x, y};
                const std::int64_t distance = geometry::squaredDistance(cell.centre(), at);
                if (distance < nearest && grid.at(cell) == Bubble::None && grid.isAttached(cell)) {
                    best = cell;
                    nearest = distance;
                }
            }
        }
    };
    const Cell near{at.x / diameter, at.y / rowHeight};
    search(near.y - 1, near.y + 1, near.x - 1, near.x + 1);
    // Only a shot around which bubbles have just appeared has to look further.
    if (nearest > std::int64_t{rowHeight} * rowHeight) {
        search(0, rows, 0, maxColumns);
    }
    return best.y < rows ? std::optional(best) : std::nullopt;
}

Guide guideFor(const Grid& grid, std::span<const Obstacle> obstacles, Tick tick, int angle) {
    Shot shot = launch(grid.columns(), std::clamp(angle, -maxAngle, maxAngle));
    Guide guide{{shot.at}, false, {}};
    while (shot.fate == Fate::Flying) {
        if (const std::optional<Point> bounce = fly(shot, grid, obstacles, tick)) {
            guide.corners.push_back(*bounce);
        }
    }
    guide.corners.push_back(shot.at);
    guide.isZapped = shot.fate == Fate::Zapped;
    guide.landing = guide.isZapped ? std::nullopt : landingOf(grid, shot.at);
    return guide;
}

} // namespace conquer::bubbles
