// A match on the real engine whose clock and other players follow typed lines. Its room runs in the
// window's own event loop and has no transport, so it starts no thread and opens no socket.
#pragma once

#include "app/gui/gallery/pose.h"
#include "app/gui/match/room_setup.h"
#include "app/gui/source/session_source.h"

namespace conquer::gui {

class ScriptedSource final : public SessionSource {
    Q_OBJECT

public:
    ScriptedSource();

    RoomDirectory& directory() override { return _directory; }

    /// Starts a match whose clock stands still.
    void start(RoomSetup room, const Pose& pose);
    /// Empties the directory, and ignores typed lines until the next `start`.
    void clear();
    /// A move, `resign` or `wait MS`, with `@N` in front for another seat. Gives the reason if it
    /// cannot be read.
    std::optional<Reason> type(const QString& line);

    /// The match is there, and every typed line has been answered.
    bool isSettled() const { return _isSettled; }
    void setSettled(bool settled);

signals:
    void settledChanged();

private:
    void take(const net::Update& update) override;

    SampleDirectory _directory;
    Pose _pose;
    /// The match after each of the last few lines, latest first.
    QList<net::Update> _moments;
    const Game* _game = nullptr;
    /// The id of the last line's request.
    int _lastLine = 0;
    bool _isSettled = false;
};

} // namespace conquer::gui
