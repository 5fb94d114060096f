#include "net/lan/tcp_link.h"

#include "engine/core/value.h"
#include "net/lan/interfaces.h"
#include "net/lan/local_address.h"

#include <QNetworkProxy>
#include <QTcpSocket>

#ifdef Q_OS_LINUX
#include <sys/ioctl.h>
#endif

namespace conquer::net {
namespace {

Fault faultOf(QAbstractSocket::SocketError error) {
    switch (error) {
    case QAbstractSocket::HostNotFoundError:
        return Fault::NotFound;
    case QAbstractSocket::ConnectionRefusedError:
        return Fault::Refused;
    case QAbstractSocket::RemoteHostClosedError:
        return Fault::Lost;
    case QAbstractSocket::SocketTimeoutError:
        return Fault::Silent;
    default:
        return Fault::Unreachable;
    }
}

} // namespace

QString originOf(const QHostAddress& peer) {
    const QHostAddress plain = unmapped(peer);
    if (plain.protocol() != QAbstractSocket::IPv6Protocol || !plain.isGlobal() ||
        plain.isUniqueLocalUnicast()) {
        return plain.toString();
    }
    Q_IPV6ADDR network = peer.toIPv6Address();
    std::fill(std::begin(network.c) + 8, std::end(network.c), 0);
    return QHostAddress(network).toString() + QStringLiteral("/64");
}

bool hasDeliveredAll([[maybe_unused]] const QTcpSocket& socket) {
#ifdef Q_OS_LINUX
    int unconfirmed = 0;
    return ioctl(static_cast<int>(socket.socketDescriptor()), TIOCOUTQ, &unconfirmed) == 0 &&
           unconfirmed == 0;
#else
    return false;
#endif
}

TcpLink::TcpLink(const Address& address) : TcpLink(new QTcpSocket, nullptr) {
    // A friend in the room is never behind the system's web proxy.
    _socket->setProxy(QNetworkProxy::NoProxy);
    _socket->connectToHost(address.host, address.port);
}

TcpLink::TcpLink(QTcpSocket* socket, std::shared_ptr<UdpPort> udp,
                 std::function<void(QTcpSocket*)> takeHttp)
    : _socket(socket), _takeHttp(std::move(takeHttp)), _origin(originOf(socket->peerAddress())),
      _caller(socket->peerAddress()), _called(socket->localAddress()), _udp(std::move(udp)),
      _followsSender(_udp != nullptr) {
    _socket->setParent(this);
    _socket->setReadBufferSize(maxFrameBytes);
    const auto sendAtOnce = [this] {
        if (_socket->state() == QAbstractSocket::ConnectedState) {
            _socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
            _socket->write(std::exchange(_untilConnected, {}));
        }
    };
    sendAtOnce();
    connect(_socket, &QTcpSocket::connected, this, sendAtOnce);
    connect(_socket, &QTcpSocket::readyRead, this, &TcpLink::read);
    connect(_socket, &QTcpSocket::errorOccurred, this,
            [this](QAbstractSocket::SocketError error) { fail(faultOf(error), {}); });
}

TcpLink::~TcpLink() {
    if (_lane) {
        _udp->close(*_lane);
    }
    _socket->disconnect(this);
    if (_socket->state() == QAbstractSocket::ConnectedState) {
        _socket->flush();
    }
}

void TcpLink::send(const QByteArray& packet, Lane lane) {
    if (lane == Lane::Unreliable) {
        if (_lane && _destination) {
            _udp->send(*_lane, packet, *_destination, _called);
        }
    } else if (_socket->bytesToWrite() > maxUnsentBytes) {
        fail(Fault::Overrun, {});
    } else if (_socket->state() == QAbstractSocket::ConnectedState) {
        _socket->write(frame(packet));
        _socket->flush();
    } else if (_socket->state() != QAbstractSocket::UnconnectedState) {
        _untilConnected += frame(packet);
    }
}

bool TcpLink::isFromAfar() const {
    return !isNearby(addressesOf(usableInterfaces()), _caller, _called);
}

std::optional<quint32> TcpLink::openUnreliableLane(std::optional<quint32> number) {
    if (!_udp) {
        _udp = std::make_shared<UdpPort>();
        _udp->bind(0);
        _destination = {_socket->peerAddress(), _socket->peerPort()};
    }
    if (_udp->isBound()) {
        _lane = number.value_or(_udp->unusedLane());
        _udp->open(*_lane, [this](const QByteArray& packet, const Endpoint& sender) {
            _lastSender = sender;
            emit received(packet, Lane::Unreliable);
        });
    }
    return _lane;
}

void TcpLink::trustSender() {
    if (_followsSender) {
        _destination = _lastSender;
    }
}

bool TcpLink::isDelivered() const {
    return hasDeliveredAll(*_socket);
}

void TcpLink::read() {
    // A frame begins with a zero, and a request with a capital letter.
    if (const auto takeHttp = std::exchange(_takeHttp, {});
        takeHttp && _socket->peek(1) >= "A" && _socket->peek(1) <= "Z") {
        fail(Fault::Diverted, {});
        return takeHttp(std::exchange(_socket, new QTcpSocket(this)));
    }
    _frames.add(_socket->readAll());
    try {
        while (const std::optional<QByteArray> packet = _frames.next()) {
            emit received(*packet, Lane::Reliable);
        }
    } catch (const Malformed& fault) {
        fail(Fault::Garbled, QString::fromUtf8(fault.what()));
    }
}

void TcpLink::fail(Fault fault, const QString& detail) {
    _socket->disconnect(this);
    QMetaObject::invokeMethod(
        this, [this, fault, detail] { emit failed(fault, detail); }, Qt::QueuedConnection);
}

} // namespace conquer::net
