#include "net/link/tcp_link.h"

#include "engine/core/value.h"

#include <QNetworkProxy>
#include <QTcpSocket>

namespace conquer::net {
namespace {

constexpr qint64 maxUnsentBytes = qint64{8} * 1024 * 1024;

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

TcpLink::TcpLink(const Address& address) : TcpLink(new QTcpSocket) {
    // A friend in the room is never behind the system's web proxy.
    _socket->setProxy(QNetworkProxy::NoProxy);
    _socket->connectToHost(address.host, address.port);
}

TcpLink::TcpLink(QTcpSocket* socket) : _socket(socket) {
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
    _socket->disconnect(this);
    if (_socket->state() == QAbstractSocket::ConnectedState) {
        _socket->flush();
    }
}

void TcpLink::send(const QByteArray& packet) {
    if (_socket->bytesToWrite() > maxUnsentBytes) {
        fail(Fault::Overrun, {});
    } else if (_socket->state() == QAbstractSocket::ConnectedState) {
        _socket->write(frame(packet));
    } else if (_socket->state() != QAbstractSocket::UnconnectedState) {
        _untilConnected += frame(packet);
    }
}

void TcpLink::read() {
    _frames.add(_socket->readAll());
    try {
        while (const std::optional<QByteArray> packet = _frames.next()) {
            emit received(*packet);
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
