// What a link carries: a type byte, a number, the number of the last message received in order
// (both four bytes, big-endian), and then a body.
#pragma once

#include <QByteArray>
#include <QList>

namespace conquer::net {

struct Packet {
    enum class Type : char {
        Numbered = 1,
        /// A message that the next one makes worthless.
        Latest = 2,
        Ack = 3,
        Ping = 4,
        Pong = 5,
        /// Numbered messages in a row, each after its length in two bytes.
        Batch = 6,
        /// A message about this one connection: the hello, or why it is being closed.
        Aside = 7,
    };
    static constexpr qsizetype headerBytes = 9;

    Type type = Type::Ack;
    quint32 number = 0;
    QByteArray body = {};
    quint32 acknowledged = 0;

    QByteArray write() const;
    /// Throws Malformed, but not for an unknown type.
    static Packet read(const QByteArray& bytes);
};

constexpr qsizetype batchLengthBytes = 2;
void addToBatch(QByteArray& batch, const QByteArray& message);
/// Throws Malformed.
QList<QByteArray> splitBatch(const QByteArray& batch);

} // namespace conquer::net
