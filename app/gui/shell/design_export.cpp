#include "app/gui/shell/design_export.h"

#include "app/gui/skin/skin_files.h"

#include <QDir>
#include <QDirIterator>

namespace conquer::gui {
namespace {

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

std::optional<Reason> exportDesign(const store::ExportTarget& folder) {
    if (Refusal refusal = refuseDataFolder(folder)) {
        return refusal;
    }
    QMap<QString, QByteArray> files;
    for (const auto& [from, to] : {std::pair<QString, QString>{builtInQml, folder.path},
                                   {QStringLiteral(":/sounds"), folder.path + "/sounds"},
                                   {QStringLiteral(":/export"), folder.path}}) {
        for (QDirIterator found(from, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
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

} // namespace conquer::gui
