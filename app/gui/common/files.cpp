#include "app/gui/common/files.h"

#include <QFileInfo>
#include <QStandardPaths>

namespace conquer::gui {

QString pathOf(const QUrl& file) {
    return file.isLocalFile() ? file.toLocalFile() : file.toString();
}

QDir documents() {
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    return folder.exists() ? folder : QDir::home();
}

bool LocalFiles::exists(const QUrl& file) const {
    return QFileInfo::exists(pathOf(file));
}

QUrl LocalFiles::fileIn(const QUrl& folder, const QString& name) const {
    return QUrl::fromLocalFile(QDir(folder.toLocalFile()).filePath(name));
}

QUrl LocalFiles::startFolder(const QUrl& lastFolder) const {
    return QFileInfo(lastFolder.toLocalFile()).isDir()
               ? lastFolder
               : QUrl::fromLocalFile(documents().absolutePath());
}

} // namespace conquer::gui
