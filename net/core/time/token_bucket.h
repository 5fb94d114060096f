// A limit on how often something may happen: a burst at once, and after that a steady rate.
#pragma once

#include "net/core/time/alarm.h"

#include <QString>

#include <algorithm>

namespace conquer::net {

struct Rate {
    int burst = 0;
    /// How long it takes to earn one more.
    Duration each{};
};

class TokenBucket {
public:
    explicit TokenBucket(Rate rate) : _rate(rate) {}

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

/// One bucket for each place that connections come from.
class TokenBucketsByOrigin {
public:
    explicit TokenBucketsByOrigin(Rate rate) : _rate(rate) {}

    /// Good until the next call.
    TokenBucket& of(const QString& origin) {
        std::erase_if(_held, [](const auto& entry) { return entry.second.isFull(); });
        return _held.try_emplace(origin, _rate).first->second;
    }

private:
    Rate _rate;
    std::map<QString, TokenBucket> _held;
};

} // namespace conquer::net
