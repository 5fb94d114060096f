#include "app/gui/skin/screen_copy.h"

#include <QDir>
#include <QRegularExpression>

namespace conquer::gui {

std::optional<QString> ScreenCopy::fill(const Skin& skin) {
    // Or what QML compiles from a copy would stay in the user's cache for ever.
    static const QTemporaryDir cache;
    qputenv("QML_DISK_CACHE_PATH", QFile::encodeName(cache.path()));
    if (!_folder.isValid()) {
        return "The skin's screens cannot be copied: " + _folder.errorString();
    }
    SkinFiles wanted = skin.files();
    for (const QString& path : builtInFiles()) {
        wanted[path] = skin.file(path);
    }
    // A file is removed before it is written, so that a font which is mapped keeps its old bytes.
    for (auto file = _written.begin(); file != _written.end();) {
        const bool isStale = !wanted.contains(file.key()) || wanted[file.key()] != *file;
        if (isStale) {
            QFile::remove(_folder.filePath(file.key()));
        }
        file = isStale ? _written.erase(file) : std::next(file);
    }
    for (const auto& [path, bytes] : wanted.asKeyValueRange()) {
        if (_written.contains(path)) {
            continue;
        }
        QFile file(_folder.filePath(path));
        QDir().mkpath(QFileInfo(file).path());
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() ||
            !file.flush()) {
            return "The skin's screens cannot be copied: " + file.errorString();
        }
        _written[path] = bytes;
    }
    return std::nullopt;
}

QStringList filesToCompile(const Skin& skin) {
    static const QRegularExpression screens(QStringLiteral("^(screens|games)/"));
    const QStringList own = skin.files().keys();
    // Screens are loaded as they are opened, and any may use what the skin has changed. But a skin
    // with a Main.qml of its own decides for itself which screens there are, and what they use.
    QStringList paths =
        own.contains(u"Main.qml") ? own.filter(screens) : own + builtInFiles().filter(screens);
    // A singleton cannot be compiled by itself, but is with any file that imports its folder.
    paths.removeIf([&](const QString& path) {
        return !path.endsWith(u".qml") || skin.file(path).contains("pragma Singleton");
    });
    paths.removeDuplicates();
    return paths;
}

} // namespace conquer::gui
