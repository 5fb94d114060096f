#include "executor/threaded_executor.h"

#include <QDeadlineTimer>

namespace conquer {

ThreadedExecutor::~ThreadedExecutor() {
    // A worker may start another as it finishes, so the list is read afresh each time.
    while (std::optional<Thread> oldest = takeOldestThread()) {
        const auto limit = oldest->waitAtExit;
        if (!oldest->thread->wait(limit ? QDeadlineTimer(*limit) : QDeadlineTimer::Forever)) {
            // Destroying a thread that still runs would abort the program.
            static auto* const abandoned = new std::list<Thread>;
            abandoned->push_back(std::move(*oldest));
        }
    }
    _pool.waitForDone();
}

void ThreadedExecutor::run(std::function<void()> job) {
    _pool.start(std::move(job));
}

std::shared_ptr<QObject> ThreadedExecutor::makeContext(const ThreadOptions& options) {
    auto thread = std::make_unique<QThread>();
    thread->setObjectName(options.name);
    auto* context = new QObject;
    context->moveToThread(thread.get());
    QObject::connect(context, &QObject::destroyed, thread.get(), &QThread::quit,
                     Qt::DirectConnection);
    thread->start(options.isUrgent ? QThread::HighPriority : QThread::InheritPriority);

    const std::lock_guard lock(_mutex);
    _threads.remove_if([](const Thread& held) { return held.thread->isFinished(); });
    _threads.push_back({std::move(thread), options.waitAtExit});
    // Not deleteLater. Qt puts that off while events are processed inside another event, as its
    // audio sinks do, and nothing may then wake the thread again.
    return {context, [](QObject* done) {
                QMetaObject::invokeMethod(done, [done] { delete done; }, Qt::QueuedConnection);
            }};
}

std::optional<ThreadedExecutor::Thread> ThreadedExecutor::takeOldestThread() {
    const std::lock_guard lock(_mutex);
    if (_threads.empty()) {
        return std::nullopt;
    }
    Thread oldest = std::move(_threads.front());
    _threads.pop_front();
    return oldest;
}

} // namespace conquer
