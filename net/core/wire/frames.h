// Packets on a byte stream: each is its length in four big-endian bytes, then itself.
#pragma once

#include "net/core/wire/limits.h"

#include <QByteArray>

#include <optional>

namespace conquer::net {

QByteArray frame(const QByteArray& packet);

class FrameReader {
public:
    void add(const QByteArray& bytes) { _buffer += bytes; }
    /// The next whole packet. Throws Malformed as soon as a length is over the limit.
    std::optional<QByteArray> next();

private:
    QByteArray _buffer;
};

} // namespace conquer::net
