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
    struct Frame {
        int drawCalls = 0;
        /// Of the window's thread since the frame before, and of the render thread.
        double milliseconds = 0;
    };

    explicit FrameCost(QQuickWindow& window) : QObject(&window) {
        const auto on = [&](void (QQuickWindow::*signal)(), auto work) {
            connect(&window, signal, this, work, Qt::DirectConnection);
        };
        on(&QQuickWindow::afterAnimating, [this] {
            const double before = std::exchange(_lastAnimated, threadMilliseconds());
            _animating = _lastAnimated - before;
        });
        // The window's thread waits during this one.
        on(&QQuickWindow::beforeSynchronizing, [this] {
            Calls().replace();
            Calls::count = 0;
            _began = threadMilliseconds() - _animating;
        });
        on(&QQuickWindow::frameSwapped, [this] {
            const QMutexLocker lock(&_mutex);
            if (Calls::count > 0) {
                _frames.push_back({Calls::count, Calls::last - _began});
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

    static double milliseconds(const std::vector<Frame>& frames, int rank) {
        std::vector<double> times;
        std::ranges::transform(frames, std::back_inserter(times), &Frame::milliseconds);
        return percentile(times, rank);
    }

    static double threadMilliseconds() {
        timespec now{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
        return (1e3 * static_cast<double>(now.tv_sec)) + (static_cast<double>(now.tv_nsec) / 1e6);
    }

private:
    /// Qt makes its calls through this table.
    struct Calls : QOpenGLFunctions {
        static inline int count = 0;
        static inline double last = 0;

        static void note() {
            ++count;
            last = threadMilliseconds();
        }

        void replace() {
            initializeOpenGLFunctions();
            d_ptr->f.DrawArrays = [](GLenum, GLint, GLsizei) { note(); };
            d_ptr->f.DrawElements = [](GLenum, GLsizei, GLenum, const GLvoid*) { note(); };
            d_ptr->f.Clear = [](GLbitfield) {};
        }
    };

    double _lastAnimated = threadMilliseconds();
    double _animating = 0;
    double _began = 0;
    QMutex _mutex;
    std::vector<Frame> _frames;
};

} // namespace conquer::bench
