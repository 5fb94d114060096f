#include "app/gui/common/runtime.h"

namespace conquer::gui {
namespace {

const Runtime* newestRuntime = nullptr;

} // namespace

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
