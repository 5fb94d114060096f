#include "app/gui/skin/skin_files.h"

#include <QDirIterator>

namespace conquer::gui {
namespace {

bool endsInOneOf(const QString& path, const QStringList& endings) {
    return endings.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

} // namespace

bool isCode(const QString& path) {
    return QFileInfo(path).fileName() == u"qmldir" || endsInOneOf(path, {"qml", "js", "mjs"});
}

bool isPicture(const QString& path) {
    return endsInOneOf(path, {"svg", "png"});
}

bool isFont(const QString& path) {
    return endsInOneOf(path, {"ttf", "otf"});
}

bool isSkinFile(const QString& path) {
    return isCode(path) || isPicture(path) || isFont(path) ||
           endsInOneOf(path, {"json", "wav", "jpg", "jpeg", "webp", "gif"});
}

QByteArray builtInFile(const QString& path) {
    QFile file(builtInQml + u'/' + path);
    return !path.contains(u"..") && file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QStringList builtInFiles() {
    QStringList paths;
    for (QDirIterator found(builtInQml, QDir::Files, QDirIterator::Subdirectories);
         found.hasNext();) {
        paths.append(found.next().mid(builtInQml.size() + 1));
    }
    return paths;
}

std::optional<SkinFiles> readSkinFolder(const QString& folder, QStringList& problems) {
    const QFileInfo root(folder);
    if (!root.isDir()) {
        problems.append(folder + ": there is no such folder.");
        return std::nullopt;
    }
    const QDir top(root.canonicalFilePath());
    SkinFiles files;
    qint64 bytes = 0;
    qsizetype count = 0;
    for (QDirIterator found(top.path(), QDir::Files, QDirIterator::Subdirectories);
         found.hasNext();) {
        const QFileInfo entry = found.nextFileInfo();
        const QString path = top.relativeFilePath(entry.filePath());
        const bool isWanted =
            isSkinFile(path) && !path.startsWith(typeFolder) && !path.startsWith(u"sounds/");
        bytes += isWanted ? entry.size() : 0;
        if (++count > maxSkinFiles || bytes > maxSkinBytes) {
            problems.append(QStringLiteral("%1: a skin has at most %2 files and %3 MB.")
                                .arg(folder, QString::number(maxSkinFiles),
                                     QString::number(maxSkinBytes >> 20)));
            return std::nullopt;
        }
        if (!isWanted) {
            continue;
        }
        if (!entry.canonicalFilePath().startsWith(top.path() + u'/')) {
            problems.append(path + ": this is a link to a file outside the skin.");
        } else if (QFile file(entry.filePath()); !file.open(QIODevice::ReadOnly)) {
            problems.append(path + ": " + file.errorString());
        } else if (const QByteArray contents = file.readAll(), builtIn = builtInFile(path);
                   builtIn.isNull() || contents != builtIn) {
            files[path] = contents;
        }
    }
    return files;
}

} // namespace conquer::gui
