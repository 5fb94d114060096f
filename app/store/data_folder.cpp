#include "app/store/data_folder.h"

#include <QDateTime>
#include <QDebug>
#include <QDir>
#include <QStandardPaths>

namespace conquer::store {

QString dataFolder(const QString& chosen) {
    return chosen.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)
                            : QDir(chosen).absolutePath();
}

QString settingsFile(const QString& folder, const QString& name) {
    const QString path = QDir(folder).filePath(name);
    if (QFileInfo(path).size() > maxSettingsBytes) {
        const QString aside =
            path + QDateTime::currentDateTimeUtc().toString(u"'.damaged-'yyyyMMdd-hhmmss");
        if (QFile::rename(path, aside)) {
            qWarning() << path << "is larger than" << (maxSettingsBytes >> 20)
                       << "MB, and has been set aside as" << aside;
        }
    }
    return path;
}

QString preferencesFile(const QString& folder) {
    return settingsFile(folder, QStringLiteral("settings.ini"));
}

std::string shownPath(const QString& path) {
    return QDir::toNativeSeparators(path).toStdString();
}

} // namespace conquer::store
