// A limit on how often something may happen: a burst at once, and after that a steady rate.
#pragma once

#include "net/time/alarm.h"

#include <algorithm>

namespace conquer::net {

struct Rate {
    int burst = 0;
    /// How long it takes to earn one more.
    Duration each{};
};

class Allowance {
public:
    explicit Allowance(Rate rate) : _rate(rate) {}

    /// How long until that many may be taken.
    Duration wait(int count = 1) const {
        return std::max(Duration{}, owed() + ((count - _rate.burst) * _rate.each));
    }

    bool take(int count = 1) {
        const bool allowed = wait(count) == Duration{};
        if (allowed) {
            _fullAt = timeNow() + owed() + count * _rate.each;
        }
        return allowed;
    }

    bool isFull() const { return owed() == Duration{}; }

private:
    Duration owed() const { return std::max(Duration{}, _fullAt - timeNow()); }

    Rate _rate;
    Duration _fullAt{};
};

} // namespace conquer::net
