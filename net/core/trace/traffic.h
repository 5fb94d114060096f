// What all the remote links of this process have carried, for showing rates.
#pragma once

#include <atomic>
#include <cstdint>

namespace conquer::trace {

struct Traffic {
    /// After encryption, and without the headers of IP, TCP and UDP.
    std::atomic<std::int64_t> bytesSent = 0;
    std::atomic<std::int64_t> bytesReceived = 0;
    /// Datagrams are numbered, so a gap in the numbers shows that one was lost.
    std::atomic<std::int64_t> datagramsDue = 0;
    std::atomic<std::int64_t> datagramsReceived = 0;
};

inline Traffic traffic;

} // namespace conquer::trace
