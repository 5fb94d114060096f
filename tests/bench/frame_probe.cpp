// Preloaded into any Qt Quick program, of this commit or another, it prints what the frames of its
// window have cost: PROBE_SECONDS after a pause of PROBE_DELAY. It then ends the program.
// PROBE_SIZE, such as 1280x720, gives the window that size.
#include "tests/bench/frame_cost.h"

#include <QGuiApplication>
#include <QTimer>

#include <cstdio>
#include <cstdlib>

namespace {

using conquer::bench::FrameCost;

void report(FrameCost& cost) {
    const std::vector<FrameCost::Frame> frames = cost.take();
    if (!frames.empty()) {
        std::printf("%zu frames, at most %d draw calls, median %.2f ms, p99 %.2f ms\n",
                    frames.size(), FrameCost::mostDrawCalls(frames),
                    FrameCost::milliseconds(frames, 50), FrameCost::milliseconds(frames, 99));
    }
    std::fflush(stdout);
    std::_Exit(frames.empty() ? 1 : 0);
}

void after(const char* seconds, const std::function<void()>& work) {
    QTimer::singleShot(std::chrono::seconds(qEnvironmentVariableIntValue(seconds)), qApp, work);
}

void probe() {
    QTimer::singleShot(0, qApp, [] {
        auto* window = qobject_cast<QQuickWindow*>(QGuiApplication::topLevelWindows().at(0));
        if (const QStringList size = qEnvironmentVariable("PROBE_SIZE").split(u'x');
            size.size() == 2) {
            window->resize(size[0].toInt(), size[1].toInt());
        }
        auto* cost = new FrameCost(*window);
        after("PROBE_DELAY", [cost] {
            cost->take();
            after("PROBE_SECONDS", [cost] { report(*cost); });
        });
    });
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(probe)
