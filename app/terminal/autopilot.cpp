#include "app/terminal/autopilot.h"

#include "net/core/trace/trace.h"

namespace conquer::terminal {

Autopilot::Autopilot(net::Session& session, Executor& executor, Level level,
                     std::optional<std::uint64_t> seed)
    : _session(session), _executor(executor), _level(level), _seed(seed) {
    _alarm.setSingleShot(true);
    _alarm.setTimerType(Qt::PreciseTimer);
    connect(&_alarm, &QTimer::timeout, this, &Autopilot::play);
    connect(&_session, &net::Session::updated, this, &Autopilot::take);
}

void Autopilot::take(const net::Update& update) {
    if (update.lobby.round != _update.lobby.round || update.lobby.seats.empty()) {
        _bot.reset();
    }
    _update = update;
    _awaitsAnswer = _awaitsAnswer && update.answers.empty();
    if (update.lobby.phase != net::Phase::Playing || update.lobby.seats.empty()) {
        return;
    }
    if (!_bot) {
        const BotRunner inBackground = [this](std::function<Plan()> think,
                                              std::function<void(Plan)> done) {
            runInBackground(_executor, _inbox, std::move(think),
                            [this, done = std::move(done)](Plan plan) {
                                done(std::move(plan));
                                play();
                            });
        };
        _bot.emplace(*update.game, update.lobby.seats.front(), _level,
                     net::seedFor(_seed, _matches++),
                     update.lobby.manualClock ? BotRunner() : inBackground);
    }
    if (!update.events.empty()) {
        _bot->notice();
    }
    for (const net::Answer& answer : update.answers) {
        if (answer.refusal) {
            _bot->reconsider(update.hostTick());
        }
    }
    play();
}

void Autopilot::play() {
    if (!_bot || _awaitsAnswer || _update.lobby.phase != net::Phase::Playing ||
        _update.lobby.paused || _update.reconnecting > 0) {
        return;
    }
    const trace::Span span(trace::Work::Input, "autoplay");
    const Tick now = _update.hostTick();
    State state = *_update.state;
    _update.game->passTime(state, now);
    const std::optional<Action> action = _bot->next(state);
    const std::optional<Tick> wake = _bot->wake();
    const Tick sleep = std::max(1, wake.value_or(now) - now);
    if (action || _update.lobby.manualClock) {
        _awaitsAnswer = true;
        _session.ask(_session.nextCause(_bot->seat()),
                     action ? net::Command(_update.commandFor(*action)) : net::Wait{sleep});
    } else if (wake) {
        _alarm.start(std::chrono::milliseconds(millisecondsIn(sleep)));
    }
}

} // namespace conquer::terminal
