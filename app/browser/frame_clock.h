// Moves animations on once for each frame, just before it is drawn. In a browser Qt would use a
// timer, which drifts against the display, and works for frames that a slow phone never draws.
#pragma once

#include <QAnimationDriver>
#include <QPointer>
#include <QTimer>
#include <QWindow>

namespace conquer::browser {

class FrameClock final : public QAnimationDriver {
public:
    FrameClock() {
        // A hidden tab has no frames, and QML's timers go by this clock too.
        connect(&_meanwhile, &QTimer::timeout, this, &FrameClock::advance);
        connect(this, &QAnimationDriver::stopped, &_meanwhile, &QTimer::stop);
        _meanwhile.setInterval(std::chrono::milliseconds(500));
        install();
    }

    void follow(QWindow& window) {
        _window = &window;
        window.installEventFilter(this);
    }

private:
    void start() override {
        QAnimationDriver::start();
        _meanwhile.start();
        if (_window) {
            _window->requestUpdate();
        }
    }

    bool eventFilter(QObject* /*window*/, QEvent* event) override {
        if (event->type() == QEvent::UpdateRequest && isRunning()) {
            advance();
            _window->requestUpdate();
        }
        return false;
    }

    QPointer<QWindow> _window;
    QTimer _meanwhile;
};

} // namespace conquer::browser
