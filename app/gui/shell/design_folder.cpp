#include "app/gui/shell/design_folder.h"

#include <QDir>
#include <QDirIterator>

namespace conquer::gui {
namespace {

using namespace std::chrono_literals;

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Editors leave swap and backup files beside the real ones.
bool isDesignFile(const QFileInfo& file) {
    static const QStringList endings{"qml",  "js",   "mjs", "svg", "png", "jpg",
                                     "jpeg", "webp", "gif", "ttf", "otf", "wav"};
    return file.fileName() == u"qmldir" || endings.contains(file.suffix(), Qt::CaseInsensitive);
}

} // namespace

std::optional<Reason> exportDesign(const store::ExportTarget& folder) {
    if (Refusal refusal = refuseDataFolder(folder)) {
        return refusal;
    }
    QMap<QString, QByteArray> files;
    for (const auto& [from, to] : {std::pair<QString, QString>{builtInQml, folder.path},
                                   {QStringLiteral(":/sounds"), folder.path + "/sounds"}}) {
        for (QDirIterator found(from, QDir::Files, QDirIterator::Subdirectories);
             found.hasNext();) {
            const QString source = found.next();
            files[to + source.mid(from.size())] = contentsOf(source);
        }
    }
    for (const auto& [path, bytes] : files.asKeyValueRange()) {
        if (Refusal refusal = store::refuseExport({path, folder.dataFolder, true}, {})) {
            return refusal;
        }
        if (!folder.force && QFile::exists(path) && contentsOf(path) != bytes) {
            return because("%1 is already there and is different. Nothing was written: export to "
                           "an empty folder, or add --force.",
                           path.toStdString());
        }
    }
    for (const auto& [path, bytes] : files.asKeyValueRange()) {
        QDir().mkpath(QFileInfo(path).path());
        if (Refusal failure = store::writeExport({path, folder.dataFolder, true}, {}, bytes)) {
            return failure;
        }
    }
    return std::nullopt;
}

DesignFolder::DesignFolder(const QString& path) : _path(QDir(path).absolutePath()) {
    _stamps = rescan();
    // One save is often several writes and a rename.
    _debounce.setSingleShot(true);
    _debounce.setInterval(60ms);
    connect(&_watcher, &QFileSystemWatcher::fileChanged, &_debounce, qOverload<>(&QTimer::start));
    connect(&_watcher, &QFileSystemWatcher::directoryChanged, &_debounce,
            qOverload<>(&QTimer::start));
    connect(&_debounce, &QTimer::timeout, this, [this] {
        const QMap<QString, Stamp> before = std::exchange(_stamps, rescan());
        QStringList files = _stamps.keys();
        files.removeIf([&](const QString& file) { return before.value(file) == _stamps[file]; });
        if (before != _stamps) {
            emit saved(files);
        }
    });
}

QString DesignFolder::soundsPath() const {
    const QString own = _path + "/sounds";
    const QString project = QDir::cleanPath(_path + "/../resources/sounds");
    return !QFileInfo::exists(own) && QFileInfo::exists(project) ? project : own;
}

QMap<QString, DesignFolder::Stamp> DesignFolder::rescan() {
    QMap<QString, Stamp> stamps;
    QStringList paths;
    for (const QString& root : {_path, soundsPath()}) {
        if (QFileInfo::exists(root)) {
            paths.append(root);
        }
        QDirIterator found(root, QDir::AllEntries | QDir::NoDotAndDotDot,
                           QDirIterator::Subdirectories);
        while (found.hasNext()) {
            const QFileInfo file = found.nextFileInfo();
            if (file.isDir() || isDesignFile(file)) {
                paths.append(file.filePath());
            }
            if (!file.isDir() && isDesignFile(file)) {
                stamps[file.filePath()] = {file.lastModified(), file.size()};
            }
        }
    }
    // A file that was replaced by a rename has to be watched afresh.
    if (const QStringList watched = _watcher.files() + _watcher.directories(); !watched.isEmpty()) {
        _watcher.removePaths(watched);
    }
    paths.removeDuplicates();
    if (!paths.isEmpty()) {
        _watcher.addPaths(paths);
    }
    return stamps;
}

} // namespace conquer::gui
