#include "app/gui/bubbles/bubbles_model.h"

#include "app/gui/bubbles/bubbles_level_text.h"
#include "app/gui/bubbles/bubbles_places.h"
#include "engine/bubbles/rules.h"

#include <QScopedValueRollback>

#include <algorithm>
#include <utility>

namespace conquer::gui {
namespace {

/// Loose bubbles hang for this long, so that they are seen before they fall.
constexpr Tick opening = ticksPerSecond / 2;

} // namespace

static_assert(BubblesModel::Stone == static_cast<int>(bubbles::Bubble::Stone));

void BubblesModel::setGame(GameModel* game) {
    if (_game) {
        _game->disconnect(this);
    }
    _game = game;
    _isFresh = true;
    if (game) {
        connect(game, &GameModel::replaced, this, [this] { _isFresh = true; });
        connect(game, &GameModel::cued, this, &BubblesModel::cue);
        connect(game, &GameModel::boardChanged, this, &BubblesModel::show);
        connect(game, &GameModel::timeChanged, this, &BubblesModel::followClock);
        connect(game, &GameModel::phaseChanged, this, &BubblesModel::followClock);
        connect(game, &GameModel::roomChanged, this, &BubblesModel::followClock);
        show();
    }
    emit gameChanged();
}

const bubbles::State* BubblesModel::state() const {
    return _game ? _game->shownAs<bubbles::State>() : nullptr;
}

void BubblesModel::advance() {
    if (state()) {
        passTimeQuietly();
        followClock();
    }
}

void BubblesModel::passTimeQuietly() {
    const QScopedValueRollback passing(_isPassingTime, true);
    _game->passTime();
}

void BubblesModel::cue(const Event& event) {
    if (!state() || _isFresh || _seats.size() != state()->table.seats()) {
        return;
    }
    const auto& own = event.as<bubbles::Event>();
    std::visit(
        [&]<class Held>(const Held& held) {
            if constexpr (std::derived_from<Held, bubbles::OfSeat>) {
                seat(held.seat)->cue(own);
            }
        },
        own);
    if (const auto* sent = std::get_if<bubbles::Sent>(&own)) {
        for (Seat other = 0; other < _seats.size(); ++other) {
            if (other != sent->seat && !state()->copies[other].threats.empty()) {
                emit seat(other)->warned(sent->count, sent->seat);
            }
        }
    }
}

void BubblesModel::show() {
    if (!state()) {
        return;
    }
    // The host's word has wound the shots back to its own tick.
    passTimeQuietly();
    const bubbles::State& now = *state();
    const bool isFresh = std::exchange(_isFresh, false);
    showLevel(now);
    const bool resized = _seats.resize(now.table.seats());
    for (Seat number = 0; number < _seats.size(); ++number) {
        if (isFresh) {
            seat(number)->forget();
        }
        seat(number)->show(now, number, _game->player(number));
    }
    BubblesSeat* const mine = _game->me() ? seat(_game->me()->seat()) : nullptr;
    if (std::exchange(_mine, mine) != mine || resized) {
        emit seatsChanged();
    }
    if (isFresh) {
        showJump(now);
    }
    showMoment();
    emit moved();
}

void BubblesModel::showLevel(const bubbles::State& state) {
    const bool resized = _arcs.resize(static_cast<int>(state.obstacles.size()));
    if (resized || _level != state.level) {
        _level = state.level;
        emit levelChanged();
    }
}

void BubblesModel::showJump(const bubbles::State& state) {
    _loose.clear();
    if (_game->moment() < opening) {
        for (const bubbles::Cell cell : bubbles::cellsIn(state.level.grid.loose())) {
            _loose.push_back({cell, state.level.grid.at(cell)});
        }
    }
    emit jumped();
}

bool BubblesModel::isOpening() const {
    return state() && _game->moment() < opening && !_game->isReplay() &&
           !_game->confirmed().lobby.manualClock;
}

void BubblesModel::followClock() {
    if (!state() || _isPassingTime || _isFresh || _seats.size() != state()->table.seats()) {
        return;
    }
    const bool hadMotion = _hasMotion;
    showMoment();
    if (hadMotion || _hasMotion) {
        emit moved();
    }
}

void BubblesModel::showMoment() {
    const bubbles::State& now = *state();
    _moment = _game->moment();
    for (int index = 0; index < _arcs.size(); ++index) {
        _arcs.at(index)->show(now.obstacles[index], _moment);
    }
    for (Seat number = 0; number < _seats.size(); ++number) {
        seat(number)->showShots(now, number, _moment);
    }
    if (!_loose.empty() && _moment >= opening) {
        emit loosened(std::exchange(_loose, {}));
    }
    const Tick ticks = std::max(0, now.deadline().value_or(0) - now.table.tick);
    const int seconds = now.deadline() ? (ticks + ticksPerSecond - 1) / ticksPerSecond : -1;
    if (std::exchange(_secondsLeft, seconds) != seconds) {
        emit secondsLeftChanged();
    }
    const bool hasMotion =
        !now.table.ending &&
        (bubbles::isMoving(now) || std::ranges::any_of(now.obstacles, &bubbles::Obstacle::moves));
    // A replay and a rehearsal bring their own time.
    const bool isMoving = hasMotion && _game->confirmed().isRunning() && !_game->isReplay();
    if (hasMotion != _hasMotion || isMoving != _isMoving) {
        _hasMotion = hasMotion;
        _isMoving = isMoving;
        emit movingChanged();
    }
}

QString BubblesModel::level() const {
    return textOf(_level);
}

QString BubblesModel::name() const {
    return levelWords(_level.name);
}

QString BubblesModel::tip() const {
    return levelWords(_level.tip);
}

QSizeF BubblesModel::size() const {
    return {bubblesIn(_level.grid.width()), bubblesIn(bubbles::heightOf(_level.grid.columns()))};
}

QPointF BubblesModel::cannon() const {
    return placeOf(bubbles::cannonOf(_level.grid.columns()));
}

qreal BubblesModel::gridDepth() const {
    return depthOf(bubbles::rows);
}

} // namespace conquer::gui
