#include "app/audio/pulse_guard.h"

#include <QDir>
#include <QFile>

#include <algorithm>

namespace conquer::audio {
namespace {

int countConnections() {
    const QDir threads(QStringLiteral("/proc/self/task"));
    int count = 0;
    for (const QString& thread : threads.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        QFile name(threads.filePath(thread + QStringLiteral("/comm")));
        if (name.open(QIODevice::ReadOnly) && name.readAll().startsWith("QPulseAudioEng")) {
            ++count;
        }
    }
    return count;
}

} // namespace

void PulseGuard::noteConnections() {
    _connections = std::max(_connections, countConnections());
}

bool PulseGuard::connectionLost() const {
    return countConnections() < _connections;
}

} // namespace conquer::audio
