#include "app/store/write_ahead_log.h"

#include <QFileInfo>
#include <QtEndian>

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

namespace conquer::store {
namespace {

constexpr qsizetype logHeaderBytes = 32;
constexpr qsizetype frameHeaderBytes = 24;
constexpr qsizetype frameBytes = frameHeaderBytes + pageBytes;
/// Its lowest bit says in which order the checksums read bytes.
constexpr quint32 logMagic = 0x377f0682;
/// Where the first page has `PRAGMA application_id`.
constexpr qsizetype writeCountAt = 68;

using LogChecksum = std::array<quint32, 2>;

quint32 wordAt(QByteArrayView bytes, qsizetype at) {
    return qFromBigEndian<quint32>(bytes.data() + at);
}

LogChecksum checksumAt(QByteArrayView bytes, qsizetype at) {
    return {wordAt(bytes, at), wordAt(bytes, at + 4)};
}

LogChecksum continued(LogChecksum sum, QByteArrayView bytes, bool isBigEndian) {
    const auto word = [&](qsizetype at) {
        return isBigEndian ? wordAt(bytes, at) : qbswap(wordAt(bytes, at));
    };
    for (qsizetype at = 0; at < bytes.size(); at += 8) {
        sum[0] += word(at) + sum[1];
        sum[1] += word(at + 4) + sum[0];
    }
    return sum;
}

} // namespace

WriteAheadLog::WriteAheadLog(const QString& databasePath) : _file(databasePath + "-wal") {
    if (_file.size() >= logHeaderBytes + frameBytes && _file.open(QIODevice::ReadOnly)) {
        readFrames();
        if (isForeignTo(databasePath)) {
            _condition = Condition::Foreign;
        }
    }
}

void WriteAheadLog::readFrames() {
    const QByteArray start = _file.peek(logHeaderBytes + frameHeaderBytes)
                                 .leftJustified(logHeaderBytes + frameHeaderBytes, '\0');
    const bool hasMagic = (wordAt(start, 0) | 1U) == (logMagic | 1U);
    const bool isBigEndian =
        hasMagic ? wordAt(start, 0) != logMagic : QSysInfo::ByteOrder == QSysInfo::BigEndian;
    // Each frame's checksum goes on from the one before, so it is unknown after a lost header.
    std::optional<LogChecksum> before = checksumAt(start, 24);
    if (!hasMagic || continued({}, start.first(24), isBigEndian) != before) {
        _condition = Condition::Damaged;
        before.reset();
    }
    // A log is used again from its start with another salt, which tells new frames from old ones.
    const QByteArray salt = start.mid(before ? 16 : logHeaderBytes + 8, 8);
    bool hasGap = false;
    std::map<quint32, qint64> uncommitted;
    std::optional<qint64> write;
    for (qint64 at = logHeaderBytes; _file.seek(at); at += frameBytes) {
        const QByteArray frame = _file.read(frameBytes);
        if (frame.size() < frameBytes) {
            break;
        }
        const QByteArrayView page = QByteArrayView(frame).sliced(frameHeaderBytes);
        const quint32 number = wordAt(frame, 0);
        const bool hasSalt = number != 0 && frame.mid(8, 8) == salt;
        const bool isUsable =
            hasSalt && (!before || continued(continued(*before, frame.first(8), isBigEndian), page,
                                             isBigEndian) == checksumAt(frame, 16));
        before = hasSalt ? std::optional(checksumAt(frame, 16)) : std::nullopt;
        if (!isUsable) {
            hasGap = true;
            continue;
        }
        uncommitted[number] = at + frameHeaderBytes;
        write = number == 1 ? std::optional<qint64>(wordAt(page, writeCountAt)) : write;
        // A gap at the end is only a write that was cut off. One before a commit is damage.
        if (const quint32 pageCount = wordAt(frame, 4); pageCount != 0) {
            _condition = hasGap ? Condition::Damaged : _condition;
            _pageCount = pageCount;
            for (const auto& [written, place] : std::exchange(uncommitted, {})) {
                _pages[written] = place;
            }
            _writes = write ? std::optional(std::pair(_writes ? _writes->first : *write, *write))
                            : std::nullopt;
        }
    }
}

bool WriteAheadLog::isForeignTo(const QString& databasePath) const {
    if (!_writes || QFileInfo(databasePath).size() == 0) {
        return false;
    }
    try {
        Connection alone(databasePath, QStringLiteral("immutable=1"));
        const qint64 written = alone.value("PRAGMA application_id").toLongLong();
        // A damaged log may have lost its first transactions.
        return written > _writes->second ||
               (_condition == Condition::Sound && written + 1 < _writes->first);
    } catch (const DatabaseFault&) {
        return false;
    }
}

bool WriteAheadLog::applyTo(QFile& copy) {
    if (_condition == Condition::Foreign) {
        return true;
    }
    // A frame that could not be checked must not be able to ask for a file of any size.
    const qint64 mostPages =
        std::min<qint64>(_pageCount, (2 * copy.size() + _file.size()) / pageBytes);
    for (const auto& [number, at] : _pages) {
        if (number <= mostPages && _file.seek(at) &&
            (!copy.seek((qint64{number} - 1) * pageBytes) ||
             copy.write(_file.read(pageBytes)) < 0)) {
            return false;
        }
    }
    return true;
}

void WriteAheadLog::countWrite(Connection& connection) {
    // Of the header's two fields that are the application's own, the other holds the version.
    const qint64 written = connection.value("PRAGMA application_id").toLongLong();
    connection.run(
        QStringLiteral("PRAGMA application_id = %1")
            .arg(std::clamp<qint64>(written + 1, 1, std::numeric_limits<qint32>::max())));
}

} // namespace conquer::store
