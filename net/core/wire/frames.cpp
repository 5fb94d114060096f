#include "net/core/wire/frames.h"

#include "engine/core/value.h"

#include <QtEndian>

namespace conquer::net {
namespace {

constexpr qsizetype lengthBytes = sizeof(quint32);

} // namespace

QByteArray frame(const QByteArray& packet) {
    QByteArray framed(lengthBytes, '\0');
    qToBigEndian(static_cast<quint32>(packet.size()), framed.data());
    return framed + packet;
}

std::optional<QByteArray> FrameReader::next() {
    if (_buffer.size() < lengthBytes) {
        return std::nullopt;
    }
    const auto claimed = qFromBigEndian<quint32>(_buffer.constData());
    require(claimed <= maxFrameBytes, "a frame is over the size limit");
    const auto length = static_cast<qsizetype>(claimed);
    if (_buffer.size() < lengthBytes + length) {
        return std::nullopt;
    }
    QByteArray packet = _buffer.mid(lengthBytes, length);
    _buffer.remove(0, lengthBytes + length);
    return packet;
}

} // namespace conquer::net
