#include "app/gui/shell/folder_model.h"

#include "app/gui/shell/files.h"
#include "net/core/wire/plain_text.h"

namespace conquer::gui {
namespace {

enum Role { Name = Qt::UserRole, Place, IsFolder };

} // namespace

FolderModel::FolderModel(QObject* parent) : QAbstractListModel(parent) {
    // So that the answers come in the order in which they were asked for.
    _reader.setMaxThreadCount(1);
}

void FolderModel::open(const QUrl& folder) {
    _path = QDir::cleanPath(isFolder(folder) ? pathOf(folder) : documents().absolutePath());
    show({}, false, true);
    _reader.start([this, path = _path, suffixes = _suffixes] {
        QMetaObject::invokeMethod(
            this, [this, path, rows = rowsIn(path, suffixes), readable = QDir(path).isReadable()] {
                if (path == _path) {
                    show(rows, true, readable);
                }
            });
    });
}

void FolderModel::up() {
    open(QUrl::fromLocalFile(QFileInfo(_path).absolutePath()));
}

QUrl FolderModel::resolve(const QString& typed) const {
    const bool isInHome = typed == u"~" || typed.startsWith(u"~/");
    const QString path = isInHome ? QDir::homePath() + typed.mid(1) : typed;
    return QUrl::fromLocalFile(QDir::cleanPath(QDir(_path).absoluteFilePath(path)));
}

QUrl FolderModel::unused(const QUrl& file) const {
    return QUrl::fromLocalFile(freeFile(file.toLocalFile()).filePath());
}

bool FolderModel::isFolder(const QUrl& place) const {
    return place.isLocalFile() && QFileInfo(place.toLocalFile()).isDir();
}

void FolderModel::setSuffixes(const QStringList& suffixes) {
    if (std::exchange(_suffixes, suffixes) != suffixes) {
        emit suffixesChanged();
        if (!_path.isEmpty()) {
            open(folder());
        }
    }
}

QString FolderModel::path() const {
    return net::plainText(QDir::toNativeSeparators(_path));
}

bool FolderModel::isAtRoot() const {
    return QDir(_path).isRoot();
}

QList<FolderModel::Row> FolderModel::rowsIn(const QString& path, const QStringList& suffixes) {
    QStringList patterns;
    for (const QString& suffix : suffixes) {
        patterns.append(QStringLiteral("*.") + suffix);
    }
    const QFileInfoList entries =
        QDir(path).entryInfoList(patterns, QDir::AllDirs | QDir::Files | QDir::NoDotAndDotDot,
                                 QDir::DirsFirst | QDir::Name | QDir::IgnoreCase);
    QList<Row> rows;
    for (const QFileInfo& entry : entries) {
        rows.append({entry.fileName(), entry.isDir()});
    }
    return rows;
}

void FolderModel::show(const QList<Row>& rows, bool isLoaded, bool isReadable) {
    beginResetModel();
    _rows = rows;
    endResetModel();
    _isLoaded = isLoaded;
    _isReadable = isReadable;
    emit changed();
}

int FolderModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(_rows.size());
}

QVariant FolderModel::data(const QModelIndex& index, int role) const {
    if (!checkIndex(index, CheckIndexOption::IndexIsValid)) {
        return {};
    }
    const Row& row = _rows[index.row()];
    switch (role) {
    case Name:
        return net::plainText(row.name);
    case Place:
        return QUrl::fromLocalFile(QDir(_path).filePath(row.name));
    case IsFolder:
        return row.isFolder;
    default:
        return {};
    }
}

QHash<int, QByteArray> FolderModel::roleNames() const {
    return {{Name, "name"}, {Place, "place"}, {IsFolder, "isFolder"}};
}

} // namespace conquer::gui
