#include "app/gui/dots/swipe.h"

#include "engine/dots/rules.h"

#include <QLineF>

#include <algorithm>
#include <cmath>

namespace conquer::gui {
namespace {

using dots::Cell;

/// Short of the cell's edge, so that a finger resting on a border does not flicker between two.
constexpr qreal reach = 0.46;
constexpr qreal sampleEvery = 0.125;
constexpr qreal farthest = 100;

int sign(int number) {
    return number > 0 ? 1 : number < 0 ? -1 : 0;
}

/// All the moves along a path of pointed cells, or none if one of them is refused. Going back
/// along the chain is allowed only if the path does nothing else.
std::vector<dots::Move> follow(dots::State state, Seat seat, const std::vector<Cell>& path) {
    std::vector<dots::Move> moves;
    std::size_t undone = 0;
    for (const Cell pointed : path) {
        const Cell cell = state.hands[seat].chain.mirror(pointed);
        if (!state.board.hasDot(cell)) {
            return {};
        }
        moves.push_back({{pointed, state.board.at(cell).id}});
        const Result<dots::Events> events = dots::predict(state, seat, moves.back());
        if (!events) {
            return {};
        }
        undone += std::holds_alternative<dots::Unlinked>(events->front()) ? 1 : 0;
        dots::applyEvent(state, events->front());
    }
    return undone == 0 || undone == moves.size() ? moves : std::vector<dots::Move>{};
}

} // namespace

Cell cellUnder(QPointF position) {
    const auto whole = [](qreal part) {
        return static_cast<int>(std::floor(std::clamp(part, -farthest, farthest)));
    };
    return {whole(position.x()), whole(position.y())};
}

std::vector<Cell> cellsCrossed(QPointF from, QPointF to) {
    const QLineF line(from, to);
    const int samples = 1 + static_cast<int>(std::min(line.length(), farthest) / sampleEvery);
    std::vector<Cell> cells;
    for (int sample = 1; sample <= samples; ++sample) {
        const QPointF point = line.pointAt(static_cast<qreal>(sample) / samples);
        const Cell cell = cellUnder(point);
        if (QLineF(point, QPointF(cell.x + 0.5, cell.y + 0.5)).length() <= reach &&
            (cells.empty() || cells.back() != cell)) {
            cells.push_back(cell);
        }
    }
    return cells;
}

std::vector<dots::Move> movesToward(const dots::State& state, Seat seat, Cell pointed) {
    const dots::Chain& chain = state.hands[seat].chain;
    if (chain.isEmpty()) {
        return {};
    }
    const Cell tip = chain.mirror(chain.tip());
    const int dx = pointed.x - tip.x;
    const int dy = pointed.y - tip.y;
    if (dx == 0 || dy == 0) {
        std::vector<Cell> path;
        for (int step = 1; step <= std::abs(dx + dy); ++step) {
            path.push_back({tip.x + (step * sign(dx)), tip.y + (step * sign(dy))});
        }
        return follow(state, seat, path);
    }
    if (std::abs(dx) != 1 || std::abs(dy) != 1) {
        return {};
    }
    const auto across = follow(state, seat, {{pointed.x, tip.y}, pointed});
    return across.empty() ? follow(state, seat, {{tip.x, pointed.y}, pointed}) : across;
}

} // namespace conquer::gui
