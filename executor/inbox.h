// Brings calls from any thread back to one object's own, and drops those that come too late.
#pragma once

#include "executor/executor.h"

namespace conquer {

/// Make it a member of the object that the calls use. No call runs once the inbox is gone.
class Inbox {
    struct Target;

public:
    /// May be copied, kept and used on any thread, for any length of time.
    class Sender {
    public:
        /// Queues the call on the inbox's thread. Calls run in the order in which they were posted.
        void post(std::function<void()> call) const;

    private:
        friend Inbox;
        explicit Sender(std::shared_ptr<Target> target) : _target(std::move(target)) {}

        std::shared_ptr<Target> _target;
    };

    Inbox() = default;
    Inbox(const Inbox&) = delete;
    Inbox& operator=(const Inbox&) = delete;
    ~Inbox() { cancel(); }

    Sender sender();
    /// Drops the calls of every sender that was made before now, even those already queued.
    void cancel();

private:
    QObject _receiver;
    std::shared_ptr<Target> _target;
};

/// Runs `work` on the executor, and then gives its result to `done` on the inbox's thread. `work`
/// must own all that it reads, since it may outlast its caller.
template <class Work, class Done>
void runInBackground(Executor& executor, Inbox& inbox, Work work, Done done) {
    executor.run(
        [sender = inbox.sender(), work = std::move(work), done = std::move(done)]() mutable {
            sender.post(
                [done = std::move(done), result = work()]() mutable { done(std::move(result)); });
        });
}

} // namespace conquer
