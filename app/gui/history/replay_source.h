// Plays a recorded match as a source of updates: it keeps the position, the speed and the clock.
#pragma once

#include "app/gui/source/update_source.h"
#include "app/store/replay.h"

#include <QElapsedTimer>
#include <QTimer>

#include <algorithm>

namespace conquer::gui {

/// Moments are in milliseconds. ReplayModel says what each function does.
class ReplaySource final : public UpdateSource {
    Q_OBJECT

public:
    ReplaySource();

    RoomDirectory& directory() override { return _noRooms; }
    double clock(const net::Update& latest) const override;

    /// Shows its beginning.
    void load(store::Replay replay);
    void seek(int moment);
    void stepForward();
    void stepBack();
    void setPlaying(bool playing);
    void setSpeed(double speed);

    /// Null until one is loaded.
    const store::MatchFacts* facts() const { return _replay ? &_replay->facts() : nullptr; }
    bool isRealTime() const { return _replay && _replay->game().info().realTime; }
    int length() const { return _replay ? _replay->length() : 0; }
    int position() const { return _replay ? std::max(0, _replay->moment()) : 0; }
    int move() const { return _replay ? _replay->move() : 0; }
    int moveCount() const { return _replay ? _replay->moveCount() : 0; }
    bool isPlaying() const { return _frame.isActive(); }
    double speed() const { return _speed; }
    bool isSeeking() const { return _isSeeking; }

signals:
    void momentChanged();
    void playingChanged();
    void seekingChanged();

private:
    /// The moment that playing has reached by now, with its fraction.
    double due() const;
    void advance();
    void playTo(int moment);
    void show(const Result<net::Update>& update);
    void setSeeking(bool seeking);
    void restartClock();

    RoomDirectory _noRooms;
    std::optional<store::Replay> _replay;
    double _speed = 1;
    bool _isSeeking = false;
    QTimer _frame;
    QElapsedTimer _played;
    int _playedFrom = 0;
};

} // namespace conquer::gui
