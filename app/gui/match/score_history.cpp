#include "app/gui/match/score_history.h"

#include <QPointF>

#include <algorithm>

namespace conquer::gui {

void ScoreHistory::take(const net::Update& update) {
    if (!update.state || update.isReplay) {
        return;
    }
    const Game& game = *update.game;
    const Table& table = game.table(*update.state);
    if (update.isFresh) {
        // A new match opens with its first event. After a snapshot, what came before still holds.
        const Tick keptUntil = update.events.empty() ? table.tick : -1;
        for (std::vector<Point>& points : _points) {
            std::erase_if(points, [&](const Point& held) { return held.tick > keptUntil; });
        }
    }
    for (const net::AppliedEvent& applied : update.events) {
        addPoints(game, *applied.after);
    }
    addPoints(game, *update.state);
}

void ScoreHistory::addPoints(const Game& game, const State& state) {
    const std::vector<int> scores = game.scores(state);
    _latest = game.table(state).tick;
    _points.resize(scores.size());
    for (std::size_t seat = 0; seat < scores.size(); ++seat) {
        std::vector<Point>& points = _points[seat];
        if (!points.empty() && points.back().score == scores[seat]) {
            continue;
        }
        if (points.size() == maxPoints) {
            for (std::size_t at = 0; at < maxPoints / 2; ++at) {
                points[at] = points[2 * at];
            }
            points.resize(maxPoints / 2);
        }
        points.push_back({_latest, scores[seat]});
    }
}

QVariantList ScoreHistory::race(Seat seat) const {
    QVariantList line;
    if (seat < 0 || seat >= std::ssize(_points) || _points[seat].empty()) {
        return line;
    }
    const auto add = [&](Tick tick, int score) {
        line.append(QPointF(static_cast<qreal>(millisecondsIn(tick)), score));
    };
    for (const Point& held : _points[seat]) {
        add(held.tick, held.score);
    }
    add(_latest, _points[seat].back().score);
    return line;
}

} // namespace conquer::gui
