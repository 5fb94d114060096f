// What the frames of a window cost on OpenGL, apart from filling in pixels. It counts the draw
// calls and leaves them out, so that a machine with no GPU keeps the pace of one that has it. It
// needs the threaded render loop, which is the default.
#pragma once

#include "tests/bench/timing.h"

#include <QMutex>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QQuickWindow>

#include <ctime>

namespace conquer::bench {

class FrameCost : public QObject {
public:
    /// One thread's share of a frame, in milliseconds: its CPU time, and when by the monotonic
    /// clock.
    struct Work {
        double used = 0;
        double from = 0;
        double to = 0;
    };

    struct Frame {
        int drawCalls = 0;
        /// The window's thread since the frame before: the models, the bindings and the layout.
        Work window;
        /// The render thread: Qt's scene graph, and the driver up to the last draw call.
        Work render;

        double milliseconds() const { return window.used + render.used; }
    };

    explicit FrameCost(QQuickWindow& window) : QObject(&window) {
        const auto on = [&](void (QQuickWindow::*signal)(), auto work) {
            connect(&window, signal, this, work, Qt::DirectConnection);
        };
        on(&QQuickWindow::afterAnimating, [this] {
            const Moment before = std::exchange(_animated, {});
            _window = before.until(_animated);
        });
        // The window's thread waits during this one.
        on(&QQuickWindow::beforeSynchronizing, [this] {
            Calls().replace();
            Calls::count = 0;
            _frame.window = _window;
            _began = {};
        });
        on(&QQuickWindow::frameSwapped, [this] {
            const QMutexLocker lock(&_mutex);
            if (Calls::count > 0 && Calls::last) {
                _frames.push_back({Calls::count, _frame.window, _began.until(*Calls::last)});
            }
        });
    }

    /// Those since the last call.
    std::vector<Frame> take() {
        const QMutexLocker lock(&_mutex);
        return std::exchange(_frames, {});
    }

    static int mostDrawCalls(const std::vector<Frame>& frames) {
        return std::ranges::max(frames, {}, &Frame::drawCalls).drawCalls;
    }

    template <typename Part = decltype(&Frame::milliseconds)>
    static double milliseconds(const std::vector<Frame>& frames, int rank,
                               Part part = &Frame::milliseconds) {
        std::vector<double> times;
        std::ranges::transform(frames, std::back_inserter(times),
                               [&](const Frame& frame) { return std::invoke(part, frame); });
        return percentile(times, rank);
    }

    static double read(clockid_t clock) {
        timespec now{};
        clock_gettime(clock, &now);
        return (1e3 * static_cast<double>(now.tv_sec)) + (static_cast<double>(now.tv_nsec) / 1e6);
    }

private:
    struct Moment {
        double used = read(CLOCK_THREAD_CPUTIME_ID);
        double at = read(CLOCK_MONOTONIC);

        Work until(const Moment& later) const { return {later.used - used, at, later.at}; }
    };

    /// Qt makes its calls through this table.
    struct Calls : QOpenGLFunctions {
        static inline int count = 0;
        static inline std::optional<Moment> last;

        static void note() {
            ++count;
            last.emplace();
        }

        void replace() {
            initializeOpenGLFunctions();
            d_ptr->f.DrawArrays = [](GLenum, GLint, GLsizei) { note(); };
            d_ptr->f.DrawElements = [](GLenum, GLsizei, GLenum, const GLvoid*) { note(); };
            d_ptr->f.Clear = [](GLbitfield) {};
        }
    };

    Moment _animated;
    Work _window;
    Frame _frame;
    Moment _began;
    QMutex _mutex;
    std::vector<Frame> _frames;
};

} // namespace conquer::bench
