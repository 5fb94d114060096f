// Makes the packets of a narrow link smaller. A link that needs one says so by making it.
#pragma once

#include <QByteArray>

namespace conquer::net {

/// There is one for each direction at each end, and both ends see the same packets in one order.
class Compressor {
public:
    virtual ~Compressor() = default;

    /// Takes a Packet whose body is empty or one message.
    virtual QByteArray compress(const QByteArray& packet) = 0;
    /// Throws Malformed.
    virtual QByteArray decompress(const QByteArray& compressed) = 0;
};

} // namespace conquer::net
