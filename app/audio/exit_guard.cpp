#include "app/audio/exit_guard.h"

#include <QLibraryInfo>
#include <QVersionNumber>

#include <atomic>
#include <cstdio>
#include <cstdlib>

namespace conquer::audio {
namespace {

std::atomic<int> liveGuards = 0;
std::atomic<bool> isLockLost = false;

[[maybe_unused]] void skipCleanUpIfStuck(int status, void* /*given*/) {
    if (!isLockLost && liveGuards == 0) {
        return;
    }
    if (!isLockLost) {
        std::fputs("The sound system does not answer; leaving without it\n", stderr);
    }
    std::fflush(nullptr);
    std::_Exit(status);
}

} // namespace

ExitGuard::ExitGuard() {
    ++liveGuards;
}

ExitGuard::~ExitGuard() {
    --liveGuards;
}

void ExitGuard::noteFailedWrite() {
    if (QLibraryInfo::version() < QVersionNumber(6, 6)) {
        isLockLost = true;
    }
}

void ExitGuard::install() {
#ifdef __GLIBC__
    on_exit(skipCleanUpIfStuck, nullptr);
#endif
}

} // namespace conquer::audio
