// How the scores of the current match have grown, for the chart on the result screen.
#pragma once

#include "net/core/guest/update.h"

#include <QVariantList>

namespace conquer::gui {

class ScoreHistory {
public:
    /// For one seat. Beyond it, every second point is dropped.
    static constexpr std::size_t maxPoints = 512;

    /// Takes every update once.
    void take(const net::Update& update);

    /// Points of milliseconds and score, from the start of the match to its latest moment.
    QVariantList race(Seat seat) const;

private:
    struct Point {
        Tick tick = 0;
        int score = 0;
    };

    void addPoints(const Game& game, const State& state);

    /// By seat.
    std::vector<std::vector<Point>> _points;
    Tick _latest = 0;
};

} // namespace conquer::gui
