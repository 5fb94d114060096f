// The threads and sockets of the test's own process, as Linux lists them.
#pragma once

#include <QDir>
#include <QSet>

#include <filesystem>

namespace conquer::test {

/// Their ids. Empty on a system that does not list them.
inline QSet<QString> ownThreads() {
    const QStringList ids = QDir("/proc/self/task").entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    return {ids.begin(), ids.end()};
}

/// Each as "socket:[INODE]".
inline QSet<QString> ownSockets() {
    QSet<QString> sockets;
    std::error_code ignored;
    for (const auto& file : std::filesystem::directory_iterator("/proc/self/fd", ignored)) {
        const std::string target = std::filesystem::read_symlink(file, ignored).string();
        if (target.starts_with("socket:")) {
            sockets.insert(QString::fromStdString(target));
        }
    }
    return sockets;
}

} // namespace conquer::test
