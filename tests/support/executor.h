// The executor for tests that have no need of their own.
#pragma once

#include "executor/inline_executor.h"

namespace conquer::test {

/// It is never destroyed, so that it outlasts whatever a test leaves behind.
inline Executor& inlineExecutor() {
    static auto* const executor = new InlineExecutor;
    return *executor;
}

} // namespace conquer::test
