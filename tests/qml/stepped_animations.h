// Puts every animation and every QML Timer on a clock that advances in steps, one for each turn
// that the event loop gives it. So a toast or a slide lasts the same number of turns on any
// machine, and cannot come and go unseen while the process waits for a processor. On an idle
// machine the steps come three times as fast as real time, which keeps the tests short.
#pragma once

#include <QAnimationDriver>
#include <QTimer>
#include <QVariantAnimation>

class SteppedAnimations final : public QAnimationDriver {
public:
    SteppedAnimations() {
        connect(&_turns, &QTimer::timeout, this, [this] {
            _elapsed += stepMilliseconds;
            advance();
        });
        _turns.start(turnMilliseconds);
        install();
        _endless.setLoopCount(-1);
        _endless.start();
    }

    qint64 elapsed() const override { return _elapsed; }

private:
    static constexpr int turnMilliseconds = 16;
    static constexpr int stepMilliseconds = 48;

    void start() override {
        _elapsed = 0;
        QAnimationDriver::start();
    }

    qint64 _elapsed = 0;
    QTimer _turns;
    /// While only Timers run, Qt would put this driver aside and go by the real clock.
    QVariantAnimation _endless;
};
