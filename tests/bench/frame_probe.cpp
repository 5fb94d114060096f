// Preloaded into any Qt Quick program, of this commit or another, it prints what the frames of its
// window have cost: PROBE_SECONDS after a pause of PROBE_DELAY. It then ends the program.
// PROBE_SIZE, such as 1280x720, gives the window that size. With PROBE_EACH it first prints a line
// for each frame, which is what tests/bench/slow-frames reads. PROBE_KEEPS_GARBAGE stops QML's
// collector meanwhile, to show what it costs.
#include "tests/bench/frame_cost.h"

#include <QGuiApplication>
#include <QQmlEngine>
#include <QQuickItem>
#include <QTimer>

#include <cstdio>
#include <cstdlib>
#include <private/qv4mm_p.h>

namespace {

using conquer::bench::FrameCost;

void report(FrameCost& cost) {
    const std::vector<FrameCost::Frame> frames = cost.take();
    if (qEnvironmentVariableIsSet("PROBE_EACH")) {
        for (const auto& [calls, window, render] : frames) {
            std::printf("frame %f %f %f %f %f %f\n", window.used, window.from, window.to,
                        render.used, render.from, render.to);
        }
    }
    if (!frames.empty()) {
        const auto rendering = [](const FrameCost::Frame& frame) { return frame.render.used; };
        std::printf("%zu frames, at most %d draw calls, median %.2f ms, p99 %.2f ms, and of the "
                    "render thread alone %.2f ms\n",
                    frames.size(), FrameCost::mostDrawCalls(frames),
                    FrameCost::milliseconds(frames, 50), FrameCost::milliseconds(frames, 99),
                    FrameCost::milliseconds(frames, 99, rendering));
    }
    std::fflush(stdout);
    std::_Exit(frames.empty() ? 1 : 0);
}

void keepGarbage(const QQuickWindow& window) {
    for (const QQuickItem* item : window.contentItem()->childItems()) {
        if (const QQmlEngine* engine = qmlEngine(item)) {
            auto& isBlocked = engine->handle()->memoryManager->gcBlocked;
            isBlocked = static_cast<std::remove_reference_t<decltype(isBlocked)>>(1);
        }
    }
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
        after("PROBE_DELAY", [cost, window] {
            cost->take();
            if (qEnvironmentVariableIsSet("PROBE_KEEPS_GARBAGE")) {
                keepGarbage(*window);
            }
            after("PROBE_SECONDS", [cost] { report(*cost); });
        });
    });
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(probe)
