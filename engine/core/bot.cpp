#include "engine/core/bot.h"

#include <algorithm>

namespace conquer {
namespace {

constexpr Tick surprise = ticksPerSecond / 3;

} // namespace

Bot::Bot(const Game& game, Seat seat, Level level, const Seed& seed, BotRunner runBot, Tick pause)
    : _game(&game), _seat(seat), _level(level), _seed(seed), _runner(std::move(runBot)),
      _pause(pause) {}

std::optional<Action> Bot::next(const State& state) {
    const Tick now = _game->table(state).tick;
    if (const auto when = wake(); when && *when <= now && _steps.empty() && !_thought) {
        think(state);
    }
    if (_thought && _thought->has_value()) {
        adopt(std::move(**_thought), now);
        _thought.reset();
    }
    if (_steps.empty() || _steps.front().first > now) {
        return std::nullopt;
    }
    Action action = std::move(_steps.front().second);
    _steps.pop_front();
    return action;
}

std::optional<Tick> Bot::wake() const {
    if (!_steps.empty()) {
        return _steps.front().first;
    }
    if (_thought || (_needsNews && !_hasNews)) {
        return std::nullopt;
    }
    return _restUntil;
}

void Bot::reconsider(Tick now) {
    _thought.reset();
    _steps.clear();
    // Where players take turns, nothing changes by waiting, and the clock may well stand still.
    _needsNews = !_game->info().realTime;
    _restUntil = _needsNews ? now : now + surprise;
}

void Bot::think(const State& state) {
    _hasNews = false;
    _thought = std::make_shared<std::optional<Plan>>();
    // Stream 0 belongs to the match.
    auto work = [game = _game, view = _game->view(state, viewerOf({_seat})), seat = _seat,
                 level = _level, random = Random(_seed, 1 + _seat, _thoughts++)]() mutable {
        return game->think(view, seat, level, random);
    };
    if (_runner && !_game->info().botsAreQuick) {
        _runner(std::move(work), [thought = _thought](Plan plan) { *thought = std::move(plan); });
    } else {
        *_thought = work();
    }
}

void Bot::adopt(Plan plan, Tick now) {
    Tick when = plan.steps.empty() ? now : now + _pause;
    for (Plan::Step& step : plan.steps) {
        when += step.after;
        _steps.emplace_back(when, std::move(step.action));
    }
    _needsNews = !plan.rest;
    // A bot that only waits for news, or for its turn, may answer within the tick. Any other lets
    // a tick pass, so that no plan can keep time from moving.
    const bool onlyWaits = _needsNews && (plan.steps.empty() || !_game->info().realTime);
    _restUntil = onlyWaits ? when : when + std::max(1, plan.rest.value_or(1));
}

} // namespace conquer
