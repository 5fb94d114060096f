// Notices that the device has slept, or frozen the app. A phone closes the sockets of an app that
// sleeps, and does not always say so.
#pragma once

#include "net/core/time/alarm.h"

#include <utility>

namespace conquer::net {

class SleepWatch {
public:
    SleepWatch() = default;
    explicit SleepWatch(Duration shortestSleep) : _shortestSleep(shortestSleep) {}

    /// Since it was last asked, which must be every second or so.
    bool hasSlept() {
        const Duration now = timeWithSleep();
        return now - std::exchange(_lastAsked, now) > _shortestSleep;
    }

private:
    Duration _shortestSleep = 5s;
    Duration _lastAsked = timeWithSleep();
};

} // namespace conquer::net
