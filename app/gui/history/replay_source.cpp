#include "app/gui/history/replay_source.h"

#include <algorithm>

namespace conquer::gui {

ReplaySource::ReplaySource() {
    _frame.setInterval(std::chrono::milliseconds(16));
    _frame.setTimerType(Qt::PreciseTimer);
    connect(&_frame, &QTimer::timeout, this, &ReplaySource::advance);
}

void ReplaySource::load(store::Replay replay) {
    _replay = std::move(replay);
    seek(0);
}

void ReplaySource::seek(int moment) {
    if (_replay) {
        setSeeking(true);
        const Result<net::Update> update = _replay->seek(moment);
        restartClock();
        show(update);
    }
}

void ReplaySource::stepForward() {
    setPlaying(false);
    if (_replay && position() < length()) {
        playTo(_replay->nextMoveAt());
    }
}

void ReplaySource::stepBack() {
    setPlaying(false);
    if (_replay) {
        seek(_replay->previousMoveAt());
    }
}

void ReplaySource::setPlaying(bool playing) {
    if (!_replay || playing == isPlaying()) {
        return;
    }
    if (playing && position() == length()) {
        seek(0);
    }
    const auto reached = static_cast<int>(due());
    if (playing) {
        _frame.start();
    } else {
        _frame.stop();
        // What moves has been drawn ahead to here.
        if (isRealTime() && reached > position()) {
            playTo(reached);
        }
    }
    restartClock();
    emit playingChanged();
}

void ReplaySource::setSpeed(double speed) {
    _playedFrom = static_cast<int>(due());
    _played.start();
    _speed = std::clamp(speed, store::slowestReplay, store::fastestReplay);
}

double ReplaySource::clock(const net::Update& latest) const {
    const double tick = latest.leadMoment();
    if (!isRealTime() || latest.lobby.phase == net::Phase::Over) {
        return tick;
    }
    // The state is that of the last move, run on by whole ticks.
    const int last = _replay->lastMoveAt();
    return tick - ticksIn(position() - last) + ((due() - last) * ticksPerSecond / 1000);
}

double ReplaySource::due() const {
    if (!isPlaying()) {
        return position();
    }
    const double played = _speed * static_cast<double>(_played.nsecsElapsed()) / 1e6;
    return std::min<double>(_playedFrom + played, length());
}

void ReplaySource::advance() {
    playTo(static_cast<int>(due()));
    if (position() == length()) {
        setPlaying(false);
    }
}

void ReplaySource::playTo(int moment) {
    const int movesBefore = move();
    const Result<net::Update> update = _replay->playTo(moment);
    // After a long stall it goes on from as far as it has got.
    if (position() < moment) {
        restartClock();
    }
    if (!update || isRealTime() || move() != movesBefore) {
        setSeeking(false);
        show(update);
    } else {
        emit momentChanged();
    }
}

void ReplaySource::show(const Result<net::Update>& update) {
    if (update) {
        emit updated(*update);
    } else {
        _frame.stop();
        emit playingChanged();
        emit failed({update.reason(), client::Remedy::None});
    }
    emit momentChanged();
}

void ReplaySource::setSeeking(bool seeking) {
    if (std::exchange(_isSeeking, seeking) != seeking) {
        emit seekingChanged();
    }
}

void ReplaySource::restartClock() {
    _playedFrom = position();
    _played.start();
}

} // namespace conquer::gui
