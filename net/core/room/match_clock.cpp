#include "net/core/room/match_clock.h"

#include <algorithm>

namespace conquer::net {
namespace {

using namespace std::chrono;
using Ticks = duration<std::int64_t, std::ratio<1, ticksPerSecond>>;

} // namespace

Tick MatchClock::now() {
    const Duration time = _source();
    if (_running) {
        const bool slept = _expectedWake && time > *_expectedWake + oversleep;
        _elapsed += (slept ? *_expectedWake : time) - _lastRead;
    }
    _lastRead = time;
    _expectedWake.reset();
    return static_cast<Tick>(floor<Ticks>(_elapsed).count());
}

void MatchClock::set(Tick tick) {
    now();
    _elapsed = ceil<Duration>(Ticks(tick));
}

void MatchClock::setRunning(bool running) {
    now();
    _running = running;
}

std::optional<milliseconds> MatchClock::sleepUntil(std::optional<Tick> tick) {
    now();
    if (!tick || !_running) {
        return std::nullopt;
    }
    const milliseconds sleep =
        std::clamp<milliseconds>(ceil<milliseconds>(Ticks(*tick) - _elapsed), 0ms, oversleep);
    _expectedWake = _lastRead + sleep;
    return sleep;
}

} // namespace conquer::net
