// A recording, checked and made ready to be shown at any moment. Moments are in milliseconds. A
// real-time match keeps its own pace, and in one with turns each move takes a second.
#pragma once

#include "app/store/recording.h"
#include "net/core/guest/update.h"

namespace conquer::store {

constexpr double slowestReplay = 0.5;
constexpr double fastestReplay = 4;

class Replay {
public:
    static Result<Replay> open(const Catalog& catalog, const Recording& recording);

    const Game& game() const { return *_game; }
    const MatchFacts& facts() const { return _facts; }
    int length() const { return _length; }

    /// The distinct moments at which something happened, from 0.
    const std::vector<int>& moves() const { return _moves; }
    int moveAfter(int moment) const;
    int moveBefore(int moment) const;

    /// The match at a moment, with nothing to cue. Its lobby is that of a match whose clock stands
    /// still, and is over only once the ending has been reached.
    net::Update seek(int moment) const;
    /// The same, with all that happened after `from`. From -1, that includes the first event.
    net::Update play(int from, int to) const;

private:
    struct Frame {
        int moment = 0;
        /// Unset for a snapshot.
        std::optional<Entry> entry;
        /// For a snapshot, and often enough that seeking is quick.
        std::shared_ptr<const State> after;
    };

    Replay(const Game& game, MatchFacts facts) : _game(&game), _facts(std::move(facts)) {}

    void read(const QList<QByteArray>& steps);
    /// How many frames there are up to and including a moment.
    std::size_t framesBy(int moment) const;
    State stateAfter(std::size_t frames) const;
    net::Update updateAt(int moment, State state) const;

    const Game* _game;
    MatchFacts _facts;
    std::vector<Frame> _frames;
    std::vector<int> _moves;
    int _length = 0;
};

} // namespace conquer::store
