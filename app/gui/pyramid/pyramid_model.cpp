#include "app/gui/pyramid/pyramid_model.h"

#include "app/gui/pyramid/pyramid_cards.h"
#include "app/gui/pyramid/pyramid_event_display.h"
#include "app/gui/pyramid/pyramid_moves.h"
#include "engine/pyramid/text.h"

#include <algorithm>
#include <utility>

namespace conquer::gui {
namespace {

constexpr qsizetype logLength = 12;
/// With more events than this waiting, beats get shorter. A replay does not wait for the table, and
/// nor do the players whom a spectator watches.
constexpr double patience = 40;
constexpr double patienceWhenWatching = 5;
/// A party's table soon plays again, so what is left of a finished match is shown in about a
/// second. In milliseconds, this is shared between the events that wait.
constexpr int lastBeats = 300;

} // namespace

PyramidModel::PyramidModel(QObject* parent) : QObject(parent) {
    _beat.setSingleShot(true);
    // Coarse timers fire together, which would put a big screen's tables in step.
    _beat.setTimerType(Qt::PreciseTimer);
    connect(&_beat, &QTimer::timeout, this, &PyramidModel::advance);
}

void PyramidModel::setGame(GameModel* game) {
    if (_game) {
        _game->disconnect(this);
    }
    _game = game;
    startOver();
    if (game) {
        connect(game, &GameModel::cued, this, &PyramidModel::enqueue);
        connect(game, &GameModel::replaced, this, &PyramidModel::startOver);
        connect(game, &GameModel::boardChanged, this, &PyramidModel::follow);
        connect(game, &GameModel::roomChanged, this, &PyramidModel::follow);
        connect(game, &GameModel::interactionCancelled, this, &PyramidModel::catchUp);
        connect(game, &GameModel::phaseChanged, this, &PyramidModel::hurry);
        connect(game, &GameModel::timeChanged, this, &PyramidModel::showClock);
        connect(game, &GameModel::gestured, this, &PyramidModel::takeGesture);
        follow();
    }
    emit gameChanged();
}

int PyramidModel::turn() const {
    return _state.table.ending || _state.table.players.empty() ? -1 : _state.turn;
}

bool PyramidModel::isMyTurn() const {
    return isMine(turn()) && !_isStriking && !_game->isReplay();
}

QVariantList PyramidModel::forecast() const {
    return isMyTurn() ? forecastFor(_state, turn()) : QVariantList();
}

void PyramidModel::catchUp() {
    if (_queue.empty()) {
        return;
    }
    _beat.stop();
    while (!_queue.empty()) {
        applyNext();
    }
    advance();
}

QString PyramidModel::legalLine(int seat, const QString& verb, int lane) const {
    const std::optional<pyramid::Action> move = latest() && (seat == 0 || seat == 1)
                                                    ? plainMove(*latest(), seat, verb, lane)
                                                    : std::nullopt;
    return move ? QStringLiteral("@%1 ").arg(seat) +
                      QString::fromStdString(pyramid::spellAction(*move))
                : QString();
}

const pyramid::State* PyramidModel::latest() const {
    return _game ? _game->shownAs<pyramid::State>() : nullptr;
}

bool PyramidModel::isMine(Seat seat) const {
    return _game && std::count(_game->seats().begin(), _game->seats().end(), seat) > 0;
}

Seat PyramidModel::me() const {
    return _game && _game->seats().size() == 1 ? _game->seats().front() : -1;
}

void PyramidModel::enqueue(const Event& event) {
    if (!event.holds<pyramid::Event>()) {
        return;
    }
    if (std::holds_alternative<pyramid::Began>(event.as<pyramid::Event>())) {
        startOver();
    }
    _queue.push_back(event.as<pyramid::Event>());
}

void PyramidModel::startOver() {
    _queue.clear();
    _beat.stop();
    _near.putBack();
    _far.putBack();
    _log.clear();
    emit logChanged();
}

void PyramidModel::follow() {
    // My own move answers my finger at once, whatever was still being looked at.
    const bool isMyMove = !_queue.empty() && isMyTurn() && seatOfEvent(_queue.front()) == turn() &&
                          isChoice(_queue.front());
    if (!_beat.isActive() || isMyMove) {
        _beat.stop();
        advance();
    }
}

bool PyramidModel::isHurried() const {
    return _game && _game->phase() == GameModel::Over && !_game->isReplay() &&
           (_game->party()->isUnderWay() || _game->seats().empty());
}

void PyramidModel::hurry() {
    if (isHurried() && _beat.remainingTime() > lastBeats) {
        _beat.start(lastBeats);
    }
}

void PyramidModel::advance() {
    const bool waits = _game && _game->isLocal() && _game->isPaused() && !_game->isReplay();
    if (_queue.empty()) {
        show();
    }
    while (!_queue.empty() && !_beat.isActive() && !waits) {
        const std::optional<pyramid::Event> event = applyNext();
        if (event) {
            const bool isWatching = _game && (_game->isReplay() || _game->seats().empty());
            const double bearable = isWatching ? patienceWhenWatching : patience;
            const double haste = std::max(1.0, static_cast<double>(_queue.size()) / bearable);
            const double beats = beatsFor(*event, _queue.empty() ? nullptr : &_queue.front(),
                                          isMyTurn() ? turn() : -1);
            int length = qRound(_pace * beats / haste);
            if (isHurried()) {
                length = std::min(length, lastBeats / static_cast<int>(_queue.size() + 1));
            }
            if (length > 0) {
                _beat.start(length);
            }
        }
        show();
        if (event) {
            announce(*event);
        }
    }
    showBusy();
}

std::optional<pyramid::Event> PyramidModel::applyNext() {
    const pyramid::Event event = std::move(_queue.front());
    _queue.pop_front();
    const QString line = logLineFor(_state, event, me());
    try {
        pyramid::applyEvent(_state, event);
    } catch (const Malformed&) {
        // The host has ruled otherwise than was predicted, so the rest does not follow either.
        _queue.clear();
        return std::nullopt;
    }
    _isStriking = std::holds_alternative<pyramid::Passed>(event) ||
                  (_isStriking && !std::holds_alternative<pyramid::TurnBegan>(event));
    if (!line.isEmpty()) {
        _log.append(QVariantMap{{"text", line}, {"seat", seatOfEvent(event)}});
        _log = _log.last(std::min(_log.size(), logLength));
        emit logChanged();
    }
    return event;
}

void PyramidModel::announce(const pyramid::Event& event) {
    using namespace pyramid;
    const Seat seat = seatOfEvent(event);
    const auto use = [&](const Used& it) {
        const Effect effect = _state.sides.at(seat).champion.abilities.at(it.ability).effect;
        emit used(seat, it.ability, harms(effect) ? opponentOf(seat) : seat, it.lane.value_or(-1));
    };
    const auto spell = [&](const Cast& it) {
        const bool isHarm = it.face.power && harms(it.face.power->effect);
        emit cast(seat, describeFace(it.face), isHarm ? opponentOf(seat) : seat, it.lane);
    };
    std::visit(Overloaded{[&](const Dealt&) { emit dealt(seat); },
                          [&](const Revealed&) { emit revealed(seat); },
                          [&](const Ground& it) { emit ground(seat, it.uid, it.gain); },
                          [&](const Played& it) { emit played(seat, it.lane, it.minion.uid); }, use,
                          spell, [&](const Arranged&) { emit arranged(seat); },
                          [&](const Shuffled&) { emit shuffled(seat); },
                          [&](const Passed& it) { emit passed(seat, it.timedOut); },
                          [&](const TurnBegan&) { emit turnBegan(seat); },
                          [&](const Struck& it) { emit struck(seat, it.lane); },
                          [&](const Wounded& it) {
                              emit wounded(seat, it.lane.value_or(-1), it.amount, it.blocked);
                          },
                          [&](const Healed& it) { emit healed(seat, it.amount); },
                          [&](const Died& it) { emit died(seat, it.lane); },
                          [&](const Summoned& it) { emit summoned(seat, it.lane); },
                          [&](const Favoured& it) { emit favoured(seat, it.lane); },
                          [](const auto&) {}},
               event);
    if (isChoice(event)) {
        _near.putBack();
        _far.putBack();
    }
}

void PyramidModel::show() {
    if (!_game) {
        return;
    }
    if (_queue.empty() && latest()) {
        _state = *latest();
        _isStriking = false;
    }
    // On a shared device the table turns to whoever is to play.
    const Seat seat = _game->isSharedDevice() ? _state.turn : me() == 1 ? 1 : 0;
    _near.show(_state, seat, isMine(seat) || _game->isReplay());
    _far.show(_state, pyramid::opponentOf(seat), false);
    if (std::exchange(_announcedTurn, turn()) != turn()) {
        emit turnChanged();
    }
    emit changed();
    showClock();
}

void PyramidModel::showClock() {
    int seconds = -1;
    if (const pyramid::State* now = latest();
        now && now->deadline() && now->turn == turn() && !_isStriking && !_game->isReplay()) {
        const std::int64_t left = std::int64_t{now->turnBegan} + now->turnTicks - now->table.tick;
        seconds = static_cast<int>(
            std::max<std::int64_t>(0, (left + ticksPerSecond - 1) / ticksPerSecond));
    }
    if (std::exchange(_secondsLeft, seconds) != seconds) {
        emit secondsLeftChanged();
    }
}

void PyramidModel::showBusy() {
    const bool busy = _beat.isActive() || !_queue.empty();
    if (std::exchange(_isBusy, busy) != busy) {
        emit busyChanged();
    }
}

void PyramidModel::takeGesture(Seat seat, const Action& gesture) {
    const auto* hold = gesture.holds<pyramid::Action>()
                           ? std::get_if<pyramid::Hold>(&gesture.as<pyramid::Action>())
                           : nullptr;
    if (hold && !isMine(seat)) {
        (seat == _near.seat() ? _near : _far)
            .carry(hold->uid, QPointF(hold->x, hold->y) / pyramid::tableSize);
    }
}

} // namespace conquer::gui
