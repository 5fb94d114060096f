#include "net/lan/udp_port.h"

#include "net/core/wire/limits.h"

#include <QNetworkDatagram>
#include <QNetworkProxy>
#include <QRandomGenerator>
#include <QtEndian>

#include <array>

namespace conquer::net {
namespace {

constexpr qsizetype laneBytes = sizeof(quint32);
/// A flood must leave the thread time for its timers and its other sockets.
constexpr int readsInATurn = 1024;
/// A server's port gets the datagrams of all its rooms. The system may allow less.
constexpr int waitingBytes = 4 * 1024 * 1024;

} // namespace

UdpPort::UdpPort() {
    _socket.setProxy(QNetworkProxy::NoProxy);
    QObject::connect(&_socket, &QUdpSocket::readyRead, &_socket, [this] { read(); });
}

bool UdpPort::bind(quint16 port, const QHostAddress& address) {
    _socket.close();
    if (!_socket.bind(address, port)) {
        return false;
    }
    _socket.setSocketOption(QAbstractSocket::ReceiveBufferSizeSocketOption, waitingBytes);
    return true;
}

quint32 UdpPort::unusedLane() const {
    for (;;) {
        if (const quint32 lane = QRandomGenerator::system()->generate(); !_lanes.contains(lane)) {
            return lane;
        }
    }
}

void UdpPort::send(quint32 lane, const QByteArray& packet, const Endpoint& to,
                   const QHostAddress& from) {
    QByteArray header(laneBytes, '\0');
    qToBigEndian(lane, header.data());
    if (!isBound()) {
        return;
    }
    QNetworkDatagram datagram(header + packet, to.address, to.port);
    datagram.setSender(from);
    // That address may be gone, and not every system lets a sender choose.
    if (_socket.writeDatagram(datagram) < 0 && !from.isNull()) {
        _socket.writeDatagram(datagram.data(), to.address, to.port);
    }
}

void UdpPort::read() {
    std::array<char, maxDatagramBytes + 1> buffer{};
    Endpoint sender;
    // Asking first whether anything waits would double the system calls.
    for (int reads = 0; reads < readsInATurn; ++reads) {
        const qint64 size =
            _socket.readDatagram(buffer.data(), buffer.size(), &sender.address, &sender.port);
        if (size < 0) {
            return;
        }
        if (size > laneBytes && size <= maxDatagramBytes) {
            if (const Receiver receiver = _lanes.value(qFromBigEndian<quint32>(buffer.data()))) {
                receiver(QByteArray(buffer.data() + laneBytes, size - laneBytes), sender);
            }
        }
    }
}

} // namespace conquer::net
