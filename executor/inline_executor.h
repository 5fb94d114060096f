// Runs everything from the event loop of the thread that made it, and starts no other.
#pragma once

#include "executor/executor.h"

namespace conquer {

class InlineExecutor final : public Executor {
public:
    InlineExecutor() = default;
    InlineExecutor(const InlineExecutor&) = delete;
    InlineExecutor& operator=(const InlineExecutor&) = delete;
    /// Runs the workers' remaining jobs, so that what was to be saved is saved.
    ~InlineExecutor() override;

    void run(std::function<void()> job) override;
    std::shared_ptr<QObject> makeContext(const ThreadOptions& options) override;

private:
    /// Receives the jobs, and is the parent of every context.
    QObject _root;
};

} // namespace conquer
