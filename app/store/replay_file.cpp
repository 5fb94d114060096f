#include "app/store/replay_file.h"

#include "app/store/data_folder.h"
#include "app/store/save_file.h"
#include "net/core/wire/cbor.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QtEndian>

namespace conquer::store {
namespace {

constexpr QByteArrayView magic("CONQUER-REPLAY\n");
constexpr qsizetype lengthBytes = 4;
constexpr qsizetype checksumBytes = 32;
/// Reading a part takes many times its size in memory.
constexpr qsizetype maxPartBytes = qsizetype{1024} * 1024;

QByteArray checksumOf(QByteArrayView bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
}

void addPart(QByteArray& file, const QByteArray& part) {
    QByteArray length(lengthBytes, '\0');
    qToBigEndian(static_cast<quint32>(part.size()), length.data());
    file += length + part;
}

Recording readParts(QByteArrayView body) {
    QList<QByteArray> parts;
    while (!body.isEmpty()) {
        require(body.size() >= lengthBytes, "cut short");
        const qsizetype length = qFromBigEndian<quint32>(body.data());
        require(length > 0 && length <= std::min(maxPartBytes, body.size() - lengthBytes),
                "a step has the wrong length");
        parts.append(body.sliced(lengthBytes, length).toByteArray());
        body = body.sliced(lengthBytes + length);
    }
    require(!parts.isEmpty(), "cut short");
    auto facts = fromValue<MatchFacts>(net::fromCbor(parts.takeFirst()));
    return {std::move(facts), std::move(parts)};
}

} // namespace

std::optional<Reason> writeReplayFile(const QString& path, const Recording& recording) {
    QByteArray bytes = magic.toByteArray() + static_cast<char>(replayFormat);
    addPart(bytes, net::toCbor(toValue(recording.facts)));
    for (const QByteArray& step : recording.steps) {
        addPart(bytes, step);
    }
    bytes += checksumOf(bytes);
    if (bytes.size() > maxReplayBytes) {
        return because("That match is too long for a replay file, which may be %1 MB.",
                       maxReplayBytes >> 20);
    }
    SaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit()) {
        return because("%1 cannot be written: %2.", shownPath(path),
                       file.errorString().toStdString());
    }
    return std::nullopt;
}

Result<Recording> readReplayFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return because("%1 cannot be read: %2.", shownPath(path), file.errorString().toStdString());
    }
    const std::string name = QFileInfo(path).fileName().toStdString();
    const QByteArray bytes = file.read(maxReplayBytes + 1);
    const qsizetype head = magic.size() + 1;
    if (bytes.isEmpty() || !magic.startsWith(bytes.left(magic.size()))) {
        return because("%1 is not a replay from Conquer.", name);
    }
    if (bytes.size() >= head && static_cast<uchar>(bytes[magic.size()]) > replayFormat) {
        return because("%1 is from a newer version of Conquer. Update to watch it.", name);
    }
    if (bytes.size() > maxReplayBytes) {
        return because("%1 is larger than a replay may be, which is %2 MB.", name,
                       maxReplayBytes >> 20);
    }
    if (bytes.size() < head + checksumBytes ||
        checksumOf(QByteArrayView(bytes).chopped(checksumBytes)) != bytes.right(checksumBytes)) {
        return because("%1 is cut short or has been altered.", name);
    }
    try {
        return readParts(QByteArrayView(bytes).chopped(checksumBytes).sliced(head));
    } catch (const Malformed& fault) {
        return because("That replay is damaged (%1).", fault.what());
    }
}

} // namespace conquer::store
