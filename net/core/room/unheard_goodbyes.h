// The goodbyes for the last few guests who were dismissed while they were out of touch, kept in
// case they come back.
#pragma once

#include "net/core/wire/messages.h"

#include <deque>

namespace conquer::net {

class UnheardGoodbyes {
public:
    explicit UnheardGoodbyes(std::size_t limit) : _limit(limit) {}

    void keep(const std::string& token, const Goodbye& goodbye);
    void forget(const std::string& token);
    std::optional<Goodbye> find(const std::string& token) const;

private:
    const std::size_t _limit;
    /// By token, the newest first.
    std::deque<std::pair<std::string, Goodbye>> _goodbyes;
};

} // namespace conquer::net
