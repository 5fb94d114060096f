#include "executor/inbox.h"

#include <mutex>
#include <utility>

namespace conquer {

struct Inbox::Target {
    /// Held only to queue a call or to clear `receiver`, and never while a call runs.
    std::mutex mutex;
    QObject* receiver = nullptr;
};

void Inbox::Sender::post(std::function<void()> call) const {
    const std::lock_guard lock(_target->mutex);
    if (_target->receiver) {
        QMetaObject::invokeMethod(
            _target->receiver,
            [target = _target, call = std::move(call)] {
                // Only this thread writes it, so reading it needs no lock.
                if (target->receiver) {
                    call();
                }
            },
            Qt::QueuedConnection);
    }
}

Inbox::Sender Inbox::sender() {
    if (!_target) {
        _target = std::make_shared<Target>();
        _target->receiver = &_receiver;
    }
    return Sender(_target);
}

void Inbox::cancel() {
    if (const std::shared_ptr<Target> target = std::exchange(_target, nullptr)) {
        const std::lock_guard lock(target->mutex);
        target->receiver = nullptr;
    }
}

} // namespace conquer
