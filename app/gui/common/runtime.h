// The executor and the transports that the program has handed to the window. QML makes its models
// without arguments, so they find both here.
#pragma once

#include "executor/inline_executor.h"
#include "net/core/transport/transport.h"

namespace conquer::gui {

/// Tunes Qt and the allocator for the window. Call it before any thread is started.
void prepareQt();

/// Make one before any model, and keep it for as long as any exists.
class Runtime {
public:
    Runtime(Executor& executor, std::vector<net::TransportFactory> transports);
    Runtime(const Runtime&) = delete;
    Runtime& operator=(const Runtime&) = delete;
    ~Runtime();

    /// The newest that exists.
    static const Runtime& current();

    Executor& executor() const { return _executor; }
    /// For work that must stay in the window's own event loop, such as a lesson.
    Executor& inlineExecutor() const { return _inlineExecutor; }
    const std::vector<net::TransportFactory>& transports() const { return _transports; }

private:
    Executor& _executor;
    mutable InlineExecutor _inlineExecutor;
    const std::vector<net::TransportFactory> _transports;
    const Runtime* const _previous;
};

} // namespace conquer::gui
