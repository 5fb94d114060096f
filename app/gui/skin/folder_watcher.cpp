#include "app/gui/skin/folder_watcher.h"

#include "app/gui/skin/skin_files.h"

#include <QDirIterator>

namespace conquer::gui {

FolderWatcher::FolderWatcher(QStringList folders) : _folders(std::move(folders)) {
    _stamps = rescan();
    // One save is often several writes and a rename.
    _debounce.setSingleShot(true);
    _debounce.setInterval(std::chrono::milliseconds(60));
    connect(&_watcher, &QFileSystemWatcher::fileChanged, &_debounce, qOverload<>(&QTimer::start));
    connect(&_watcher, &QFileSystemWatcher::directoryChanged, &_debounce,
            qOverload<>(&QTimer::start));
    connect(&_debounce, &QTimer::timeout, this, [this] {
        if (const QMap<QString, Stamp> now = rescan(); std::exchange(_stamps, now) != now) {
            emit changed();
        }
    });
}

QMap<QString, FolderWatcher::Stamp> FolderWatcher::rescan() {
    // A file that was replaced by a rename has to be watched afresh.
    if (const QStringList watched = _watcher.files() + _watcher.directories(); !watched.isEmpty()) {
        _watcher.removePaths(watched);
    }
    QMap<QString, Stamp> stamps;
    for (const QString& folder : _folders) {
        // Only the folder above sees this one go and come back.
        QString above = QFileInfo(folder).path();
        while (!QFileInfo::exists(above) && above != QFileInfo(above).path()) {
            above = QFileInfo(above).path();
        }
        _watcher.addPath(above);
        if (_watcher.addPath(folder)) {
            stamps[folder] = {};
        }
        QDirIterator found(folder, QDir::AllEntries | QDir::NoDotAndDotDot,
                           QDirIterator::Subdirectories);
        for (qsizetype count = 0; found.hasNext() && count <= 2 * maxSkinFiles; ++count) {
            const QString path = found.next();
            if (found.fileInfo().isDir()) {
                _watcher.addPath(path);
            } else if (isSkinFile(path)) {
                // In this order, so that no save falls between the two.
                _watcher.addPath(path);
                const QFileInfo file(path);
                stamps[path] = {file.lastModified(), file.metadataChangeTime(), file.size(),
                                file.canonicalFilePath()};
            }
        }
    }
    return stamps;
}

} // namespace conquer::gui
