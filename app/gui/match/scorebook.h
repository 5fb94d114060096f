// How the scores of this match grew, and who has won how often this evening.
#pragma once

#include "net/core/guest/update.h"

#include <QVariantList>

namespace conquer::gui {

class Scorebook {
public:
    /// For one seat. Beyond it the race gets coarser.
    static constexpr std::size_t maxMarks = 512;

    /// Takes every update once. A match counts towards the tally when it is seen to end.
    void take(const net::Update& update);

    /// Points of milliseconds and score, from the start of the match to its latest moment.
    QVariantList race(Seat seat) const;
    int wins(Seat seat) const;

private:
    struct Mark {
        Tick tick = 0;
        int score = 0;
    };

    void takeNames(const Table& table);
    void mark(const Game& game, const State& state);
    void countWins();

    std::vector<std::vector<Mark>> _marks;
    Tick _latest = 0;
    Words _given;
    Words _names;
    /// By the sorted names of a group, then by name and place among namesakes.
    std::map<Words, std::map<std::string, int>> _tally;
    Words _group;
    /// By seat.
    std::vector<int> _wins;
};

} // namespace conquer::gui
