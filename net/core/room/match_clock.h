// A match's time on the host, in ticks. It is negative during the countdown.
#pragma once

#include "engine/core/table.h"
#include "net/core/time/alarm.h"

namespace conquer::net {

class MatchClock {
public:
    using Source = std::function<Duration()>;

    /// A wake-up this much later than asked for means that the host was asleep.
    static constexpr std::chrono::seconds oversleep{1};

    explicit MatchClock(Source source = timeNow) : _source(std::move(source)) {}

    Tick now();
    void set(Tick tick);
    void setRunning(bool running);

    /// How long to sleep before reading the clock again, to reach this tick. It is never long, so
    /// that time in which the whole host slept can be told apart and left out.
    std::optional<std::chrono::milliseconds> sleepUntil(std::optional<Tick> tick);

private:
    Source _source;
    bool _running = false;
    Duration _elapsed{};
    Duration _lastRead{};
    std::optional<Duration> _expectedWake;
};

} // namespace conquer::net
