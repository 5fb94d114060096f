// Match is the host's copy of a match. It accepts or refuses actions, draws the random numbers, and
// writes the event log.
#pragma once

#include "engine/core/log.h"

#include <functional>

namespace conquer {

class Match {
public:
    /// Hears of each entry just before it is applied, which is when it can be filtered.
    using Observer = std::function<void(const State& before, const Entry& entry)>;

    /// Logs the first event. With `resumed` it carries on from that state instead, and its log
    /// begins there. Nothing is due until the first `advance`.
    Match(const Game& game, const Setup& setup, const Seed& seed, Observer observer = {},
          const State* resumed = nullptr);

    const Game& game() const { return _game; }
    const State& state() const { return _state; }
    const Table& table() const { return _game.table(_state); }
    const Log& log() const { return _log; }

    /// Lets time pass, up to a tick or the end of the match.
    void advance(Tick until);
    /// Gives the reason if the action is refused, and then changes nothing.
    std::optional<Reason> act(Cause cause, const Action& action);
    /// Seats a latecomer in the lowest seat that is free.
    Result<Seat> join(const std::string& name);
    void leave(Seat seat, Presence how);
    /// Whether the match, which is still under way, would end at once if these seats left.
    bool wouldEndWithout(const std::vector<Seat>& seats) const;
    /// Ends it for a reason that lies outside the game, unless it is over already.
    void end(const Ended& ended);
    /// See Rules::redeal. It logs nothing, so whoever sees that seat's secrets needs a snapshot.
    void redeal(Seat seat, const State& own);
    /// Cuts the log before the last action of any of these seats, and winds time back to it.
    std::optional<Reason> undo(Viewer seats);

private:
    Random random() const { return {_seed, 0, static_cast<std::uint64_t>(_log.end())}; }
    void record(Event event, std::optional<Cause> cause = std::nullopt);
    void settle();

    const Game& _game;
    Seed _seed;
    Observer _observer;
    State _state;
    /// It is there for undo, which a remote match does not have, and a server has many of those.
    const bool _keepsLog;
    Log _log;
};

} // namespace conquer
