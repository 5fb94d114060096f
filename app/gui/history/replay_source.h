// Plays a recorded match as a source of updates: it keeps the position, the speed and the clock.
#pragma once

#include "app/gui/source/update_source.h"
#include "app/store/replay.h"

#include <QElapsedTimer>
#include <QTimer>

namespace conquer::gui {

/// Moments are in milliseconds. ReplayModel says what each function does.
class ReplaySource final : public UpdateSource {
    Q_OBJECT

public:
    ReplaySource();

    RoomDirectory& directory() override { return _noRooms; }
    double clock(const net::Update& latest) const override;

    /// Shows its beginning.
    void load(std::shared_ptr<const store::Replay> replay);
    void seek(int moment);
    void stepForward();
    void stepBack();
    void setPlaying(bool playing);
    void setSpeed(double speed);

    bool isRealTime() const { return _replay && _replay->game().info().realTime; }
    int length() const { return _replay ? _replay->length() : 0; }
    int position() const { return _moment; }
    /// How many moves have been made by that moment.
    int movesBy(int moment) const;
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
    void setSeeking(bool seeking);
    void restartClock();

    RoomDirectory _noRooms;
    std::shared_ptr<const store::Replay> _replay;
    int _moment = 0;
    double _speed = 1;
    bool _isSeeking = false;
    QTimer _frame;
    QElapsedTimer _played;
    int _playedFrom = 0;
};

} // namespace conquer::gui
