#include "app/gui/shell/meter.h"

#include "net/core/trace/traffic.h"

#include <algorithm>
#include <chrono>
#include <mutex>

namespace conquer::gui {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr std::ptrdiff_t readingsForRates = 4;
constexpr std::ptrdiff_t readingsForLoss = 20;

} // namespace

struct Meter::Frames {
    std::mutex mutex;
    std::optional<Clock::time_point> begun;
    std::int64_t count = 0;
    double work = 0;
    double worst = 0;

    void begin() {
        const std::scoped_lock lock(mutex);
        begun = Clock::now();
    }

    void end() {
        const std::scoped_lock lock(mutex);
        if (const auto since = std::exchange(begun, std::nullopt)) {
            const std::chrono::duration<double, std::milli> took = Clock::now() - *since;
            ++count;
            work += took.count();
            worst = std::max(worst, took.count());
        }
    }
};

Meter::Meter(QObject* parent) : QObject(parent), _frames(std::make_shared<Frames>()) {
    _age.start();
    _readings.push_back(read());
    connect(&_timer, &QTimer::timeout, this, &Meter::measure);
    _timer.start(500ms);
}

void Meter::setWindow(QQuickWindow* window) {
    if (_window) {
        disconnect(_window, nullptr, this, nullptr);
    }
    _window = window;
    if (window) {
        connect(
            window, &QQuickWindow::beforeSynchronizing, this,
            [frames = _frames] { frames->begin(); }, Qt::DirectConnection);
        connect(
            window, &QQuickWindow::afterRendering, this, [frames = _frames] { frames->end(); },
            Qt::DirectConnection);
    }
    emit windowChanged();
}

Meter::Reading Meter::read() const {
    const std::scoped_lock lock(_frames->mutex);
    return {.seconds = static_cast<double>(_age.nsecsElapsed()) / 1e9,
            .frames = _frames->count,
            .work = _frames->work,
            .worst = std::exchange(_frames->worst, 0),
            .received = trace::traffic.bytesReceived,
            .sent = trace::traffic.bytesSent,
            .due = trace::traffic.datagramsDue,
            .arrived = trace::traffic.datagramsReceived};
}

void Meter::measure() {
    _readings.push_back(read());
    if (std::ssize(_readings) > readingsForLoss + 1) {
        _readings.pop_front();
    }
    const Reading& now = _readings.back();
    const auto then = _readings.end() - std::min(std::ssize(_readings), readingsForRates + 1);
    const auto rate = [&](std::int64_t Reading::* total) {
        return qRound(static_cast<double>(now.*total - (*then).*total) /
                      (now.seconds - then->seconds));
    };
    _framesPerSecond = rate(&Reading::frames);
    _received = rate(&Reading::received);
    _sent = rate(&Reading::sent);
    const auto frames = static_cast<double>(now.frames - then->frames);
    _frameTime = frames > 0 ? (now.work - then->work) / frames : 0;
    _worstFrameTime = 0;
    for (auto reading = then + 1; reading != _readings.end(); ++reading) {
        _worstFrameTime = std::max(_worstFrameTime, reading->worst);
    }
    const auto due = static_cast<double>(now.due - _readings.front().due);
    const auto arrived = static_cast<double>(now.arrived - _readings.front().arrived);
    _loss = due > 0 ? std::clamp(100 * (1 - (arrived / due)), 0.0, 100.0) : -1;
    emit measured();
}

} // namespace conquer::gui
