// Owns an object that is made, used and destroyed on a thread of the executor's choosing.
#pragma once

#include "executor/executor.h"

namespace conquer {

/// Nothing is started, and the object is not made, until the first job. No function here waits:
/// results come back through an `Inbox`.
template <class T>
class Worker {
public:
    /// Makes the object. Whatever must go on after it, such as a goodbye that is still on its way,
    /// keeps a copy of `context`, and with that keeps the thread.
    using Make = std::function<std::unique_ptr<T>(const std::shared_ptr<QObject>& context)>;

    Worker(Executor& executor, ThreadOptions options, Make make)
        : _executor(executor), _options(std::move(options)), _make(std::move(make)) {}
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;

    /// The jobs that it has still run, and then the object is destroyed.
    ~Worker() {
        if (_shared) {
            queue([shared = _shared] { shared->object.reset(); });
        }
    }

    bool hasStarted() const { return _shared != nullptr; }

    /// Jobs run one at a time, in the order in which they were posted.
    void post(std::function<void(T&)> job) {
        if (!_shared) {
            _shared = std::make_shared<Shared>();
            _shared->context = _executor.makeContext(_options);
            queue([shared = _shared, make = std::move(_make)] {
                shared->object = make(shared->context);
            });
        }
        queue([shared = _shared, job = std::move(job)] { job(*shared->object); });
    }

private:
    struct Shared {
        std::shared_ptr<QObject> context;
        std::unique_ptr<T> object;
    };

    template <class Call>
    void queue(Call call) {
        QMetaObject::invokeMethod(_shared->context.get(), std::move(call), Qt::QueuedConnection);
    }

    Executor& _executor;
    const ThreadOptions _options;
    Make _make;
    std::shared_ptr<Shared> _shared;
};

} // namespace conquer
