#include "app/gui/skin/stray_files.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace conquer::gui {
namespace {

/// What is left of a file's name after the usual slips: its folder, case, dashes and ending.
QString gistOf(const QString& path) {
    static const QRegularExpression between(QStringLiteral("[-_ ]"));
    return QFileInfo(path).baseName().toLower().remove(between);
}

bool isUsedByToken(const Skin& skin, const QString& path) {
    return skin.tokenFile().names(path) ||
           (path.endsWith(u".wav") && skin.tokenFile().names(QFileInfo(path).baseName()));
}

} // namespace

StrayFiles strayFilesIn(const Skin& skin, const QString& folder) {
    if (folder.isEmpty()) {
        return {};
    }
    QStringList builtIn = builtInFiles();
    for (const QString& name : QDir(QStringLiteral(":/sounds")).entryList(QDir::Files)) {
        builtIn.append("sounds/" + name);
    }
    // Code can load any file.
    const bool changesScreens = std::ranges::any_of(skin.files().keys(), [&](const QString& path) {
        return isCode(path) && builtIn.contains(path);
    });
    StrayFiles found;
    for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString path = QDir(folder).relativeFilePath(files.next());
        if (builtIn.contains(path) || isUsedByToken(skin, path) || path.startsWith(typeFolder) ||
            (changesScreens && skin.files().contains(path))) {
            continue;
        }
        const auto meant = std::ranges::find(std::as_const(builtIn), gistOf(path), gistOf);
        // A drawing's source and an editor's backup lie beside the real file.
        if (meant != builtIn.cend() && !QDir(folder).exists(*meant)) {
            found.faults.append(path + ": nothing uses this file. Should it be " + *meant + u'?');
        } else if (isSkinFile(path)) {
            found.notes.append(path + ": nothing uses this file.");
        }
    }
    static const QRegularExpression unknown(QStringLiteral("<(clipPath|mask|filter)\\b"));
    for (const auto& [path, bytes] : skin.files().asKeyValueRange()) {
        if (const auto match =
                unknown.match(QString::fromUtf8(path.endsWith(u".svg") ? bytes : ""));
            match.hasMatch()) {
            found.notes.append(path + ": Qt does not draw <" + match.captured(1) +
                               ">. Save this picture as a PNG, or flatten it.");
        }
    }
    found.faults.sort();
    found.notes.sort();
    return found;
}

} // namespace conquer::gui
