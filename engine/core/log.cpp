#include "engine/core/log.h"

namespace conquer {

void follow(const Game& game, State& state, const Entry& entry) {
    game.passTime(state, entry.tick);
    game.apply(state, entry.event);
}

void Log::append(const State& before, Entry entry) {
    if (_end % snapshotEvery == 0) {
        _snapshots.push_back({_end, before});
        if (std::ssize(_snapshots) > snapshotsKept) {
            _snapshots.pop_front();
            _tail.erase(_tail.begin(), _tail.begin() + snapshotEvery);
        }
    }
    _tail.push_back(std::move(entry));
    ++_end;
}

State Log::before(const Game& game, int place) const {
    const Snapshot& nearest = _snapshots.at((place - begin()) / snapshotEvery);
    State state = nearest.state;
    for (int next = nearest.place; next < place; ++next) {
        follow(game, state, at(next));
    }
    game.passTime(state, at(place).tick);
    return state;
}

void Log::cut(int place) {
    _tail.resize(place - begin());
    while (!_snapshots.empty() && _snapshots.back().place >= place) {
        _snapshots.pop_back();
    }
    _end = place;
}

} // namespace conquer
