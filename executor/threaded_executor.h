// Runs computations on a thread pool, and gives each worker a thread of its own.
#pragma once

#include "executor/executor.h"

#include <QThreadPool>

#include <list>
#include <mutex>

namespace conquer {

class ThreadedExecutor final : public Executor {
public:
    ThreadedExecutor() = default;
    ThreadedExecutor(const ThreadedExecutor&) = delete;
    ThreadedExecutor& operator=(const ThreadedExecutor&) = delete;
    /// The one place where a thread waits for others: as the program ends, so that the last move
    /// is saved and the last goodbye is sent.
    ~ThreadedExecutor() override;

    void run(std::function<void()> job) override;
    std::shared_ptr<QObject> makeContext(const ThreadOptions& options) override;

private:
    struct Thread {
        std::unique_ptr<QThread> thread;
        std::optional<std::chrono::milliseconds> waitAtExit;
    };

    std::optional<Thread> takeOldestThread();

    QThreadPool _pool;
    std::mutex _mutex;
    std::list<Thread> _threads;
};

} // namespace conquer
