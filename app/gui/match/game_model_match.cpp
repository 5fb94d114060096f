// GameModel: following a match and acting in it. The room is in game_model_room.cpp.
#include "app/gui/match/game_model.h"
#include "app/gui/match/wording.h"
#include "net/core/trace/trace.h"

#include <algorithm>

namespace conquer::gui {

bool GameModel::act(Seat seat, const Action& action) {
    if (!canAct()) {
        return false;
    }
    const Game& game = *_update.game;
    const net::Act command = _update.commandFor(action);
    if (game.delivery(action) == Delivery::Gesture) {
        const bool isAllowed = static_cast<bool>(game.predict(*shown(), seat, action));
        if (isAllowed) {
            _session.gesture(seat, command.action);
        }
        return isAllowed;
    }
    const Cause cause = _session.nextCause(seat);
    const Ruling ruling = [&] {
        const trace::Span span(trace::Work::Rules, "predict");
        return _prediction->propose(cause, action, command.stamp.value_or(_update.hostTick()));
    }();
    if (!ruling) {
        emit interactionCancelled(seat, say(ruling.reason()));
        return false;
    }
    _unanswered[cause.id] = seat;
    _session.ask(cause, command);
    for (const Event& event : *ruling) {
        emit cued(event);
    }
    showBoard();
    return true;
}

double GameModel::moment() const {
    return shown() ? std::max<double>(clock(), _update.game->table(*shown()).tick) : 0;
}

void GameModel::passTime() {
    if (!_prediction) {
        return;
    }
    const Game& game = *_update.game;
    {
        const trace::Span span(trace::Work::Rules, "run ahead");
        _prediction->passTime(game.isMoving(*shown()) ? static_cast<Tick>(clock())
                                                      : _update.hostTick());
    }
    const auto time = static_cast<int>(std::min<std::int64_t>(
        millisecondsIn(game.table(*shown()).tick), std::numeric_limits<int>::max()));
    if (std::exchange(_time, time) != time) {
        emit timeChanged();
    }
}

void GameModel::setPaused(bool paused) {
    if (isLocal() && (_phase == Countdown || _phase == Playing)) {
        ask(0, net::Pause{paused});
    }
}

void GameModel::resign() {
    if (!seats().empty()) {
        ask(seats().front(), net::Resign{});
    }
}

void GameModel::undo() {
    if (!seats().empty()) {
        ask(seats().front(), net::Undo{});
    }
}

void GameModel::playAgain() {
    ask(0, net::Again{});
}

void GameModel::ask(Seat seat, const net::Command& command) {
    _session.ask(_session.nextCause(seat), command);
}

void GameModel::takeMatch(const net::Update& update, bool isNewMatch) {
    if (isNewMatch || !_prediction || (update.isReplay && update.isFresh)) {
        _prediction.emplace(*update.game, *update.state);
        _unanswered.clear();
    }
    if (update.isFresh) {
        emit replaced();
    }
    std::vector<const Event*> cues;
    for (const net::AppliedEvent& applied : update.events) {
        if (!update.isFresh && !_prediction->foresaw(applied.entry)) {
            cues.push_back(&applied.entry.event);
        }
    }
    std::vector<int> answered;
    for (const net::Answer& answer : update.answers) {
        answered.push_back(answer.id);
    }
    {
        const trace::Span span(trace::Work::Rules, "confirm");
        _prediction->confirm(*update.state, answered);
    }
    for (const Event* event : cues) {
        emit cued(*event);
    }
    showBoard();
}

void GameModel::takeAnswers(const std::vector<net::Answer>& answers) {
    for (const net::Answer& answer : answers) {
        const auto action = _unanswered.extract(answer.id);
        if (action && answer.refusal) {
            emit interactionCancelled(action.mapped(), say(*answer.refusal));
        } else if (action) {
            emit interactionAccepted(action.mapped());
        } else if (const Words words = split(answer.hint.value_or("")); !words.empty()) {
            if (const Result<Action> hint = _update.game->parse(words)) {
                emit hinted(*hint);
            }
        }
    }
}

void GameModel::showBoard() {
    showPlayers();
    emit boardChanged();
    passTime();
}

void GameModel::showPlayers() {
    const Table& table = _update.game->table(*shown());
    const std::vector<int> scores = _update.game->scores(*shown());
    const int known = _players.size();
    const bool resized = _players.resize(table.seats());
    const Seat first = seats().empty() ? 0 : seats().front();
    for (Seat seat = 0; seat < table.seats(); ++seat) {
        PlayerModel& player = *_players.at(seat);
        const bool scored = player.score() != scores[seat];
        const bool left =
            seat < known && player.isPlaying() && !table.isPlaying(seat) && !table.ending;
        player.set({.seat = seat,
                    .name = shownNameOf(table, seat),
                    .tint = seat == first ? 0 : seat + (seat < first ? 1 : 0),
                    .mine = std::count(seats().begin(), seats().end(), seat) > 0,
                    .playing = table.isPlaying(seat),
                    .score = scores[seat],
                    .wins = _scorebook.wins(seat)});
        if (scored) {
            emit scoreChanged(seat, scores[seat]);
        }
        if (left && !(isReplay() && _update.isFresh)) {
            emit playerLeft(say(departure(table.players[seat])));
        }
    }
    PlayerModel* const me = seats().empty() ? nullptr : _players.at(first);
    if (std::exchange(_me, me) != me || resized) {
        emit playersChanged();
    }
}

const QString& GameModel::shownNameOf(const Table& table, Seat seat) {
    _names.resize(table.players.size());
    auto& [given, plain] = _names[seat];
    if (given != table.players[seat].name) {
        given = table.nameOf(seat);
        plain = shownName(given);
    }
    return plain;
}

const Ended* GameModel::ending() const {
    if (!_update.state || !_update.game->table(*_update.state).ending) {
        return nullptr;
    }
    return &*_update.game->table(*_update.state).ending;
}

GameModel::Outcome GameModel::outcome() const {
    if (!ending()) {
        return Undecided;
    }
    if (playerCount() == 1) {
        return winner() ? Finished : Loss;
    }
    if (!winner()) {
        return Draw;
    }
    if (seats().size() != 1) {
        return Decided;
    }
    return winner() == _me ? Win : Loss;
}

PlayerModel* GameModel::winner() const {
    return ending() ? _players.at(ending()->winner.value_or(-1)) : nullptr;
}

QString GameModel::endReason() const {
    return ending() ? say(ending()->why) : QString();
}

} // namespace conquer::gui
