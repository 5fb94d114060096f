// One UDP socket that carries the unreliable lanes of many links. Each datagram begins with the
// number of its lane, in four big-endian bytes.
#pragma once

#include <QHash>
#include <QUdpSocket>

#include <functional>

namespace conquer::net {

struct Endpoint {
    QHostAddress address;
    quint16 port = 0;

    bool operator==(const Endpoint&) const = default;
};

class UdpPort {
public:
    using Receiver = std::function<void(const QByteArray& packet, const Endpoint& sender)>;

    UdpPort();

    /// Closes the socket first if it is open. Its lanes stay.
    bool bind(quint16 port, const QHostAddress& address = QHostAddress::Any);
    bool isBound() const { return _socket.state() == QAbstractSocket::BoundState; }

    quint32 unusedLane() const;
    void open(quint32 lane, const Receiver& receiver) { _lanes.insert(lane, receiver); }
    void close(quint32 lane) { _lanes.remove(lane); }
    /// `from` is the address that the other end called, or null. Its firewall expects the datagram
    /// from there, and on a device with several addresses the system may choose another.
    void send(quint32 lane, const QByteArray& packet, const Endpoint& to, const QHostAddress& from);

private:
    void read();

    QUdpSocket _socket;
    QHash<quint32, Receiver> _lanes;
};

} // namespace conquer::net
