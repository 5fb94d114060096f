// Notices that the device has slept, or frozen the app. A phone closes the sockets of an app that
// sleeps, and does not always say so.
#pragma once

#include <chrono>
#include <utility>

namespace conquer::net {

class SleepWatch {
public:
    /// Since it was last asked, which must be every second or so.
    bool hasSlept() {
        const Clock::time_point now = Clock::now();
        return now - std::exchange(_lastAsked, now) > shortestSleep;
    }

private:
    /// The steady clock may stand still in sleep.
    using Clock = std::chrono::system_clock;
    static constexpr std::chrono::seconds shortestSleep{5};

    Clock::time_point _lastAsked = Clock::now();
};

} // namespace conquer::net
