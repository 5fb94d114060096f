// The memory, processor time and file descriptors that this process uses, and its limit on files.
#pragma once

#include <cstdint>
#include <optional>

namespace conquer::server {

/// Raises the limit on open files as far as is allowed, and gives it, where there is one.
std::optional<std::int64_t> raiseFileLimit();

/// The C library of GNU/Linux keeps what a crowd has used, long after it has gone.
void returnFreeMemory();

/// Each is unset where the system does not say.
struct Resources {
    std::optional<std::int64_t> openFiles;
    std::optional<std::int64_t> residentBytes;
    std::optional<double> processorSeconds;
};

Resources resourcesInUse();

} // namespace conquer::server
