// How fast a window draws and what the network carries, for finding out why a game feels slow. It
// measures only while it exists, and reports twice a second.
#pragma once

#include <QElapsedTimer>
#include <QPointer>
#include <QQuickWindow>
#include <QTimer>
#include <QtQml/qqmlregistration.h>

#include <cstdint>
#include <deque>
#include <memory>

namespace conquer::gui {

class Meter : public QObject {
    Q_OBJECT
    QML_ELEMENT

    Q_PROPERTY(QQuickWindow* window READ window WRITE setWindow NOTIFY windowChanged)
    Q_PROPERTY(int framesPerSecond MEMBER _framesPerSecond NOTIFY measured)
    /// Milliseconds from the start of a frame's work until it is drawn, over the last two seconds.
    Q_PROPERTY(qreal frameTime MEMBER _frameTime NOTIFY measured)
    Q_PROPERTY(qreal worstFrameTime MEMBER _worstFrameTime NOTIFY measured)
    /// The percentage of datagrams lost in the last ten seconds, or -1 if none was due.
    Q_PROPERTY(qreal loss MEMBER _loss NOTIFY measured)
    /// Bytes a second.
    Q_PROPERTY(int received MEMBER _received NOTIFY measured)
    Q_PROPERTY(int sent MEMBER _sent NOTIFY measured)

public:
    explicit Meter(QObject* parent = nullptr);

    QQuickWindow* window() const { return _window; }
    void setWindow(QQuickWindow* window);

signals:
    void windowChanged();
    void measured();

private:
    struct Frames;
    /// Running totals, but for `worst`, which is since the reading before.
    struct Reading {
        double seconds = 0;
        std::int64_t frames = 0;
        double work = 0;
        double worst = 0;
        std::int64_t received = 0;
        std::int64_t sent = 0;
        std::int64_t due = 0;
        std::int64_t arrived = 0;
    };

    Reading read() const;
    void measure();

    QPointer<QQuickWindow> _window;
    /// Shared with the render thread, which may still be in a frame when this object goes.
    std::shared_ptr<Frames> _frames;
    std::deque<Reading> _readings;
    QElapsedTimer _age;
    QTimer _timer;

    int _framesPerSecond = 0;
    qreal _frameTime = 0;
    qreal _worstFrameTime = 0;
    qreal _loss = -1;
    int _received = 0;
    int _sent = 0;
};

} // namespace conquer::gui
