#include "app/store/room_files.h"

#include "app/store/data_folder.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDir>

#include <set>

namespace conquer::store {
namespace {

constexpr qint64 maxRoomBytes = qint64{16} << 20;

QString pathOf(const QString& folder, const QString& name, quint64 write) {
    return folder + u'/' + name + QStringLiteral(".room%1").arg(write % 2);
}

QByteArray checksumOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Md5);
}

/// The number of the write, and its bytes. What follows them is left from a longer one.
std::pair<quint64, QByteArray> contentsOf(const QString& path) {
    QFile file(path);
    QDataStream stream(file.open(QIODevice::ReadOnly) ? file.read(maxRoomBytes) : QByteArray());
    quint64 write = 0;
    QByteArray checksum;
    QByteArray bytes;
    stream >> write >> checksum >> bytes;
    return checksum == checksumOf(bytes) ? std::pair(write, bytes)
                                         : std::pair<quint64, QByteArray>();
}

} // namespace

void RoomFiles::keep(const std::string& name, const QByteArray& bytes) {
    quint64& writes = _writes[name];
    if (writes == 0) {
        makePrivateFolder(QFileInfo(_folder).path());
        makePrivateFolder(_folder);
    }
    QByteArray whole;
    QDataStream(&whole, QIODevice::WriteOnly) << writes + 1 << checksumOf(bytes) << bytes;
    QFile file(pathOf(_folder, QString::fromStdString(name), writes + 1));
    const bool isWritten = file.open(QIODevice::ReadWrite | QIODevice::Unbuffered, ownerOnly) &&
                           file.write(whole) == whole.size();
    if (isWritten) {
        ++writes;
    } else {
        // An older room would take back results that have been given since.
        discard(name);
    }
    if (!std::exchange(_isFailing, !isWritten) && !isWritten) {
        _failed(because("A room could not be saved to %1, and would not outlast a restart: %2.",
                        shownPath(_folder), file.errorString().toStdString()));
    }
}

QByteArray RoomFiles::find(const std::string& name) {
    const QString base = QString::fromStdString(name);
    const auto [write, bytes] =
        std::max({contentsOf(pathOf(_folder, base, 0)), contentsOf(pathOf(_folder, base, 1))});
    if (write > 0) {
        _writes[name] = write;
    }
    return bytes;
}

void RoomFiles::discard(const std::string& name) {
    _writes.erase(name);
    remove(_folder, QString::fromStdString(name));
}

Words RoomFiles::names() const {
    std::set<std::string> found;
    for (const QFileInfo& file : QDir(_folder).entryInfoList({QStringLiteral("*.room[01]")})) {
        found.insert(file.completeBaseName().toStdString());
    }
    return {found.begin(), found.end()};
}

void RoomFiles::remove(const QString& folder, const QString& name) {
    for (const quint64 write : {0, 1}) {
        QFile::remove(pathOf(folder, name, write));
    }
}

} // namespace conquer::store
