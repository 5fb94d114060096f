#include "net/core/wire/packet.h"

#include "engine/core/value.h"

#include <QtEndian>

namespace conquer::net {

QByteArray Packet::write() const {
    QByteArray header(headerBytes, static_cast<char>(type));
    qToBigEndian(number, header.data() + 1);
    qToBigEndian(acknowledged, header.data() + 5);
    return header + body;
}

Packet Packet::read(const QByteArray& bytes) {
    require(bytes.size() >= headerBytes, "a packet is too short");
    return {static_cast<Type>(bytes.front()), qFromBigEndian<quint32>(bytes.constData() + 1),
            bytes.mid(headerBytes), qFromBigEndian<quint32>(bytes.constData() + 5)};
}

void addToBatch(QByteArray& batch, const QByteArray& message) {
    QByteArray length(batchLengthBytes, '\0');
    qToBigEndian(static_cast<quint16>(message.size()), length.data());
    batch += length + message;
}

QList<QByteArray> splitBatch(const QByteArray& batch) {
    QList<QByteArray> messages;
    for (qsizetype at = 0; at < batch.size();) {
        require(batch.size() - at >= batchLengthBytes, "a batch is cut short");
        const qsizetype length = qFromBigEndian<quint16>(batch.constData() + at);
        at += batchLengthBytes + length;
        require(length > 0 && at <= batch.size(), "a batch is cut short");
        messages.append(batch.mid(at - length, length));
    }
    return messages;
}

} // namespace conquer::net
