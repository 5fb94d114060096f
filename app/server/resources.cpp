#include "app/server/resources.h"

#include <QDir>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <unistd.h>
#endif

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace conquer::server {

void returnFreeMemory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

#ifdef Q_OS_UNIX
std::optional<std::int64_t> raiseFileLimit() {
    rlimit limit{};
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0) {
        return std::nullopt;
    }
    // macOS refuses anything near its hard limit, which is infinite.
    for (const rlim_t wanted : {rlim_t{1} << 20U, rlim_t{10'240}}) {
        const rlimit raised{std::min(wanted, limit.rlim_max), limit.rlim_max};
        if (raised.rlim_cur > limit.rlim_cur && setrlimit(RLIMIT_NOFILE, &raised) == 0) {
            limit = raised;
        }
    }
    return limit.rlim_cur == RLIM_INFINITY ? std::nullopt
                                           : std::optional<std::int64_t>(limit.rlim_cur);
}

Resources resourcesInUse() {
    Resources resources;
    if (rusage usage{}; getrusage(RUSAGE_SELF, &usage) == 0) {
        resources.processorSeconds =
            static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
            (static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6);
    }
    if (QFile pages(QStringLiteral("/proc/self/statm")); pages.open(QIODevice::ReadOnly)) {
        resources.residentBytes =
            pages.readAll().split(' ').value(1).toLongLong() * sysconf(_SC_PAGESIZE);
    }
    const QDir files(QStringLiteral("/proc/self/fd"), {}, QDir::NoSort,
                     QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot);
    // One of them is the folder itself.
    if (const std::int64_t count = files.count(); count > 0) {
        resources.openFiles = count - 1;
    }
    return resources;
}
#else
std::optional<std::int64_t> raiseFileLimit() {
    return std::nullopt;
}

Resources resourcesInUse() {
    return {};
}
#endif

} // namespace conquer::server
