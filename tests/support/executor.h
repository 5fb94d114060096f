// The executor for tests that have no need of their own.
#pragma once

#include "executor/inline_executor.h"

#include <QCoreApplication>

namespace conquer::test {

/// It lasts as long as the application, and so outlasts whatever a test leaves behind.
inline Executor& inlineExecutor() {
    static std::optional<InlineExecutor> executor;
    if (!executor) {
        executor.emplace();
        qAddPostRoutine([] { executor.reset(); });
    }
    return *executor;
}

} // namespace conquer::test
