#include "app/gui/history/replay_source.h"

#include <algorithm>

namespace conquer::gui {

ReplaySource::ReplaySource() {
    _frame.setInterval(std::chrono::milliseconds(16));
    _frame.setTimerType(Qt::PreciseTimer);
    connect(&_frame, &QTimer::timeout, this, &ReplaySource::advance);
}

void ReplaySource::load(std::shared_ptr<const store::Replay> replay) {
    _replay = std::move(replay);
    seek(0);
}

void ReplaySource::seek(int moment) {
    if (_replay) {
        setSeeking(true);
        _moment = std::clamp(moment, 0, length());
        restartClock();
        emit updated(_replay->seek(_moment));
        emit momentChanged();
    }
}

void ReplaySource::stepForward() {
    setPlaying(false);
    if (_replay && _moment < length()) {
        playTo(_replay->moveAfter(_moment));
    }
}

void ReplaySource::stepBack() {
    setPlaying(false);
    if (_replay) {
        seek(_replay->moveBefore(_moment));
    }
}

void ReplaySource::setPlaying(bool playing) {
    if (!_replay || playing == isPlaying()) {
        return;
    }
    if (playing && _moment == length()) {
        seek(0);
    }
    const auto reached = static_cast<int>(due());
    if (playing) {
        _frame.start();
    } else {
        _frame.stop();
        // What moves has been drawn ahead to here.
        if (isRealTime() && reached > _moment) {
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
    const int last = _replay->moves()[movesBy(_moment)];
    return tick - ticksIn(_moment - last) + ((due() - last) * ticksPerSecond / 1000);
}

double ReplaySource::due() const {
    if (!isPlaying()) {
        return _moment;
    }
    const double played = _speed * static_cast<double>(_played.nsecsElapsed()) / 1e6;
    return std::min<double>(_playedFrom + played, length());
}

void ReplaySource::advance() {
    playTo(static_cast<int>(due()));
    if (_moment == length()) {
        setPlaying(false);
    }
}

void ReplaySource::playTo(int moment) {
    const int from = std::exchange(_moment, moment);
    if (isRealTime() || movesBy(from) != movesBy(moment)) {
        setSeeking(false);
        emit updated(_replay->play(from, moment));
    }
    emit momentChanged();
}

void ReplaySource::setSeeking(bool seeking) {
    if (std::exchange(_isSeeking, seeking) != seeking) {
        emit seekingChanged();
    }
}

void ReplaySource::restartClock() {
    _playedFrom = _moment;
    _played.start();
}

int ReplaySource::movesBy(int moment) const {
    if (!_replay) {
        return 0;
    }
    // The first of them is the deal, which is nobody's move.
    const std::vector<int>& moves = _replay->moves();
    return static_cast<int>(std::upper_bound(moves.begin(), moves.end(), moment) - moves.begin()) -
           1;
}

} // namespace conquer::gui
