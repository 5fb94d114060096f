#include "app/audio/pulse_guard.h"

#include <QDir>
#include <QFile>
#include <QLibraryInfo>
#include <QVersionNumber>

#include <algorithm>

namespace conquer::audio {
namespace {

int countThreads(QByteArrayView prefix) {
    const QDir threads(QStringLiteral("/proc/self/task"));
    int count = 0;
    for (const QString& thread : threads.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        QFile name(threads.filePath(thread + QStringLiteral("/comm")));
        if (name.open(QIODevice::ReadOnly) && name.readAll().startsWith(prefix)) {
            ++count;
        }
    }
    return count;
}

int countConnections() {
    return countThreads("QPulseAudioEng");
}

} // namespace

void PulseGuard::noteConnections() {
    m_connections = std::max(m_connections, countConnections());
}

bool PulseGuard::connectionLost() const {
    return countConnections() < m_connections;
}

bool PulseGuard::failedWriteKeepsLock() {
    // Those versions leave the thread with the name that PulseAudio gives it.
    return QLibraryInfo::version() < QVersionNumber(6, 6) && countThreads("threaded-ml") > 0;
}

} // namespace conquer::audio
