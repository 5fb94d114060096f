// Plays one seat: asks the game's `think` for a plan, and hands out its actions when they are due.
#pragma once

#include "engine/core/game.h"

#include <deque>
#include <functional>
#include <memory>

namespace conquer {

/// Computes a bot's plan: runs `think` wherever it likes, then `done` on the caller's thread. Both
/// are safe to run or to drop after the bot has gone.
using BotRunner = std::function<void(std::function<Plan()> think, std::function<void(Plan)> done)>;

class Bot {
public:
    /// Without `runBot` it thinks on the spot, and so plays the same every time. It lets `pause`
    /// pass before each plan.
    Bot(const Game& game, Seat seat, Level level, const Seed& seed, BotRunner runBot = {},
        Tick pause = 0);

    Seat seat() const { return _seat; }

    /// The next action, if one is due at the state's tick. The bot sees only its seat's view.
    std::optional<Action> next(const State& state);
    /// When `next` should be called, other than after news or a finished thought.
    std::optional<Tick> wake() const;

    /// Something has happened in the match.
    void notice() { _hasNews = true; }
    /// Drops the plan, because an action was refused or the match was wound back.
    void reconsider(Tick now);

private:
    void think(const State& state);
    void adopt(Plan plan, Tick now);

    const Game* _game;
    Seat _seat;
    Level _level;
    Seed _seed;
    BotRunner _runner;
    Tick _pause;

    std::uint64_t _thoughts = 0;
    /// Set while thinking, and filled when the plan is ready.
    std::shared_ptr<std::optional<Plan>> _thought;
    std::deque<std::pair<Tick, Action>> _steps;
    Tick _restUntil = 0;
    bool _needsNews = false;
    bool _hasNews = false;
};

} // namespace conquer
