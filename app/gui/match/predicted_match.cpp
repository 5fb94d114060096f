#include "app/gui/match/predicted_match.h"

#include "app/gui/common/wording.h"
#include "net/core/trace/trace.h"

#include <algorithm>

namespace conquer::gui {

double PredictedMatch::moment() const {
    return shown() ? std::max<double>(_source.clock(_latest), _latest.game->table(*shown()).tick)
                   : 0;
}

void PredictedMatch::take(bool isNewMatch) {
    if (_latest.state) {
        takeState(isNewMatch);
    }
    takeAnswers();
}

bool PredictedMatch::act(Seat seat, const Action& action) {
    const Game& game = *_latest.game;
    const net::Act command = _latest.commandFor(action);
    if (game.delivery(action) == Delivery::Gesture) {
        const bool isAllowed = static_cast<bool>(game.predict(*shown(), seat, action));
        if (isAllowed) {
            _source.gesture(seat, command.action);
        }
        return isAllowed;
    }
    const Cause cause = _source.nextCause(seat);
    const Ruling ruling = [&] {
        const trace::Span span(trace::Work::Rules, "predict");
        return _prediction->propose(cause, action, command.stamp.value_or(_latest.hostTick()));
    }();
    if (!ruling) {
        emit cancelled(seat, shownText(ruling.reason()));
        return false;
    }
    _unanswered[cause.id] = seat;
    _source.ask(cause, command);
    for (const Event& event : *ruling) {
        emit cued(event);
    }
    showBoard();
    return true;
}

void PredictedMatch::passTime() {
    if (!_prediction) {
        return;
    }
    const Game& game = *_latest.game;
    {
        const trace::Span span(trace::Work::Rules, "run ahead");
        _prediction->passTime(game.isMoving(*shown()) ? static_cast<Tick>(_source.clock(_latest))
                                                      : _latest.hostTick());
    }
    const auto time = static_cast<int>(std::min<std::int64_t>(
        millisecondsIn(game.table(*shown()).tick), std::numeric_limits<int>::max()));
    if (std::exchange(_time, time) != time) {
        emit timeChanged();
    }
}

void PredictedMatch::takeState(bool isNewMatch) {
    if (isNewMatch || !_prediction || (_latest.isReplay && _latest.isFresh)) {
        _prediction.emplace(*_latest.game, *_latest.state);
        _unanswered.clear();
    }
    if (_latest.isFresh) {
        emit replaced();
    }
    // Copies, because whoever hears a cue may make a replay seek, which replaces the update.
    std::vector<Event> cues;
    for (const net::AppliedEvent& applied : _latest.events) {
        if (!_latest.isFresh && !_prediction->foresaw(applied.entry)) {
            cues.push_back(applied.entry.event);
        }
    }
    std::vector<int> answered;
    for (const net::Answer& answer : _latest.answers) {
        answered.push_back(answer.id);
    }
    {
        const trace::Span span(trace::Work::Rules, "confirm");
        _prediction->confirm(*_latest.state, answered);
    }
    for (const Event& event : cues) {
        emit cued(event);
    }
    showBoard();
}

void PredictedMatch::takeAnswers() {
    for (const net::Answer& answer : _latest.answers) {
        const auto action = _unanswered.extract(answer.id);
        if (action && answer.refusal) {
            emit cancelled(action.mapped(), shownText(*answer.refusal));
        } else if (action) {
            emit accepted(action.mapped());
        } else if (const Words words = split(answer.hint.value_or("")); !words.empty()) {
            if (const Result<Action> hint = _latest.game->parse(words)) {
                emit hinted(*hint);
            }
        }
    }
}

void PredictedMatch::showBoard() {
    emit boardChanged();
    passTime();
}

} // namespace conquer::gui
