// Decides where work runs that should not hold up its caller. Each program's `main` makes one
// executor and hands it to whatever needs it, so no other code starts a thread. A desktop uses
// ThreadedExecutor, and a test, a lesson or a program with one thread uses InlineExecutor.
#pragma once

#include <QObject>

#include <chrono>
#include <functional>
#include <memory>
#include <optional>

namespace conquer {

struct ThreadOptions {
    /// Shown in debuggers and traces.
    QString name;
    /// Set for work that can be stuck in the system, such as reading a terminal. The program then
    /// ends without it after this long. Otherwise the program ends only once the work is done.
    std::optional<std::chrono::milliseconds> waitAtExit = std::nullopt;
    bool isUrgent = false;
};

/// It must outlast everything that it was handed to. Both functions may be called from any thread
/// that the executor runs work on, and neither runs anything before it returns.
class Executor {
public:
    virtual ~Executor() = default;

    /// Runs a computation that needs no event loop. Jobs may overlap, and finish in any order.
    /// `runInBackground` also brings the result back.
    virtual void run(std::function<void()> job) = 0;

    /// Makes an object on a thread with an event loop, for sockets, timers and queued calls. When
    /// the last holder lets go, the object is deleted with its children, and its thread ends.
    /// `Worker` is the usual way to use one.
    virtual std::shared_ptr<QObject> makeContext(const ThreadOptions& options) = 0;
};

} // namespace conquer
