// One start of the app, with an executor of its own as a real process has. Once it is destroyed,
// all that it saved is on the disk. Models that were made meanwhile must be destroyed before it.
#pragma once

#include "app/gui/common/runtime.h"
#include "app/gui/shell/app.h"
#include "executor/threaded_executor.h"
#include "net/lan/lan_transport.h"

namespace conquer::test {

struct OwnRuntime {
    ThreadedExecutor executor;
    gui::Runtime runtime{executor, {net::lanTransport(executor)}};
};

/// The runtime is a base, so that it is made before the app and destroyed after it.
class RunningApp : private OwnRuntime, public gui::App {
public:
    using App::App;
};

} // namespace conquer::test
