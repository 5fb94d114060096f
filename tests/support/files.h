// Whole files, for tests.
#pragma once

#include <QFile>

namespace conquer::test {

#ifdef Q_OS_WIN
constexpr bool isWindows = true;
#else
constexpr bool isWindows = false;
#endif

/// Windows has no such permissions. There it is the user's own folder that is private.
inline bool isOnlyItsOwners(QFile::Permissions permissions) {
    return isWindows || !permissions.testAnyFlags(QFile::ReadGroup | QFile::ReadOther);
}

inline QByteArray bytesOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

[[nodiscard]] inline bool writeFile(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size();
}

} // namespace conquer::test
