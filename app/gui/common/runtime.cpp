#include "app/gui/common/runtime.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace conquer::gui {
namespace {

const Runtime* newestRuntime = nullptr;

} // namespace

void prepareQt() {
    const auto preset = [](const char* name, const char* value) {
        if (!qEnvironmentVariableIsSet(name)) {
            qputenv(name, value);
        }
    };
    // Only Qt's own file dialog has a style. In Fusion, Qt 6.4 writes the chosen file white on
    // white.
    preset("QT_QUICK_CONTROLS_STYLE", "Basic");
    // Qt would compile each binding after three runs, which takes a fifth of the time to open a
    // screen.
    preset("QV4_JIT_CALL_THRESHOLD", "1000");
#ifdef __GLIBC__
    // Left to itself the limit rises, and the memory of each large picture is then never given
    // back.
    mallopt(M_MMAP_THRESHOLD, 256 * 1024);
#endif
}

Runtime::Runtime(Executor& executor, std::vector<net::TransportFactory> transports)
    : _executor(executor), _transports(std::move(transports)),
      _previous(std::exchange(newestRuntime, this)) {}

Runtime::~Runtime() {
    newestRuntime = _previous;
}

const Runtime& Runtime::current() {
    if (!newestRuntime) {
        qFatal("A model was made before the program had made a Runtime.");
    }
    return *newestRuntime;
}

} // namespace conquer::gui
