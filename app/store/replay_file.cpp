#include "app/store/replay_file.h"

#include "app/store/data_folder.h"
#include "net/core/wire/cbor.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QTemporaryFile>
#include <QtEndian>

namespace conquer::store {
namespace {

constexpr QByteArrayView magic("CONQUER-REPLAY\n");
constexpr qsizetype headBytes = magic.size() + 1;
constexpr qsizetype lengthBytes = 4;
constexpr qsizetype checksumBytes = 32;
/// Reading a part takes many times its size in memory.
constexpr qsizetype maxPartBytes = qsizetype{1024} * 1024;
constexpr qint64 blockBytes = qint64{64} * 1024;

QByteArray withLengths(const QList<QByteArray>& parts) {
    QByteArray bytes;
    for (const QByteArray& part : parts) {
        const quint32 length = qToBigEndian(static_cast<quint32>(part.size()));
        bytes.append(reinterpret_cast<const char*>(&length), lengthBytes).append(part);
    }
    return bytes;
}

/// `end` is where the checksum begins.
QByteArray readPart(QFile& file, qint64 end) {
    const QByteArray head = file.read(lengthBytes);
    require(head.size() == lengthBytes && file.pos() <= end, "cut short");
    const qint64 length = qFromBigEndian<quint32>(head.constData());
    require(length > 0 && length <= std::min<qint64>(maxPartBytes, end - file.pos()),
            "a step has the wrong length");
    QByteArray part = file.read(length);
    require(part.size() == length, "cut short");
    return part;
}

/// Places count from `start`.
StepReader stepsInFile(std::shared_ptr<QFile> file, qint64 start, qint64 end) {
    return [file = std::move(file), start, end](qint64 place) -> Result<StepBatch> {
        StepBatch batch;
        try {
            require(file->seek(start + place), "cut short");
            while (file->pos() < end && !batch.isFull()) {
                batch.add(readPart(*file, end));
            }
        } catch (const Malformed& fault) {
            return damagedReplay(fault);
        }
        batch.next = file->pos() < end ? std::optional(file->pos() - start) : std::nullopt;
        return batch;
    };
}

bool hasRightChecksum(QFile& file, qint64 end) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    file.seek(0);
    for (qint64 left = end; left > 0; left -= blockBytes) {
        hash.addData(file.read(std::min(left, blockBytes)));
    }
    return hash.result() == file.read(checksumBytes);
}

/// A pipe can be read only once, and a replay is read again and again.
Result<std::shared_ptr<QFile>> copyOfPipe(QFile& pipe, QByteArray block) {
    const auto copy = std::make_shared<QTemporaryFile>();
    bool isWritten = copy->open();
    for (; isWritten && !block.isEmpty(); block = pipe.read(blockBytes)) {
        isWritten = copy->write(block) == block.size();
    }
    if (!isWritten || !copy->flush()) {
        return because("%1 cannot be read: %2.", shownPath(pipe.fileName()),
                       copy->errorString().toStdString());
    }
    return std::shared_ptr<QFile>(copy);
}

} // namespace

Refusal writeReplayFile(const ExportTarget& target, const Recording& recording) {
    return writeExport(target, beginningWith(magic.toByteArray()), [&](QFileDevice& file) {
        QCryptographicHash hash(QCryptographicHash::Sha256);
        const auto write = [&](const QByteArray& bytes) {
            hash.addData(bytes);
            return file.write(bytes) == bytes.size();
        };
        bool isWritten = write(magic.toByteArray() + static_cast<char>(replayFormat) +
                               withLengths({net::toCbor(toValue(recording.facts))}));
        for (std::optional<qint64> place = 0; place && isWritten;) {
            const Result<StepBatch> batch = recording.readSteps(*place);
            if (!batch) {
                return Refusal(batch.reason());
            }
            isWritten = write(withLengths(batch->steps));
            place = batch->next;
        }
        if (isWritten) {
            file.write(hash.result());
        }
        return Refusal();
    });
}

Result<Recording> readReplayFile(const QString& path) {
    auto file = std::make_shared<QFile>(path);
    if (!file->open(QIODevice::ReadOnly)) {
        return because("%1 cannot be read: %2.", shownPath(path),
                       file->errorString().toStdString());
    }
    const std::string name = QFileInfo(path).fileName().toStdString();
    const QByteArray head = file->read(headBytes);
    if (head.isEmpty() || !magic.startsWith(head.left(magic.size()))) {
        return because("%1 is not a replay from Conquer.", name);
    }
    if (head.size() == headBytes && static_cast<uchar>(head.back()) > replayFormat) {
        return because("%1 is from a newer version of Conquer. Update to watch it.", name);
    }
    if (file->isSequential()) {
        const Result<std::shared_ptr<QFile>> copy = copyOfPipe(*file, head);
        if (!copy) {
            return copy.reason();
        }
        file = *copy;
    }
    const qint64 end = file->size() - checksumBytes;
    if (end < headBytes || !hasRightChecksum(*file, end)) {
        return because("%1 is cut short or has been altered.", name);
    }
    try {
        file->seek(headBytes);
        auto facts = fromValue<MatchFacts>(net::fromCbor(readPart(*file, end)));
        return Recording{std::move(facts), stepsInFile(file, file->pos(), end)};
    } catch (const Malformed& fault) {
        return damagedReplay(fault);
    }
}

} // namespace conquer::store
