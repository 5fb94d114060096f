#include "net/lan/web_socket_link.h"

#include "net/lan/interfaces.h"
#include "net/lan/local_address.h"
#include "net/lan/tcp_link.h"

#include <QTcpSocket>
#include <QWebSocket>

namespace conquer::net {

void limitReading(QTcpSocket& carrier) {
    const auto meter = [&carrier, bytes = TokenBucket(webSocketByteRate),
                        unread = qint64{0}]() mutable {
        // If there is more than before, Qt is still waiting for the rest of a frame.
        const qint64 now = carrier.bytesAvailable();
        const qint64 before = std::exchange(unread, now);
        if (!bytes.take(static_cast<int>(now > before ? now - before : now)) ||
            carrier.bytesToWrite() > maxUnsentBytes) {
            carrier.abort();
        }
    };
    QObject::connect(&carrier, &QTcpSocket::readyRead, &carrier, meter);
}

WebSocketLink::WebSocketLink(QWebSocket* socket, QTcpSocket* carrier, const QHostAddress& caller)
    : _socket(socket), _carrier(carrier), _caller(caller), _called(carrier->localAddress()) {
    _socket->setParent(this);
    _carrier->setParent(_socket);
    _carrier->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    // Qt reads a frame only once the whole of it is in the buffer.
    _socket->setReadBufferSize(2 * maxFrameBytes);
    _socket->setMaxAllowedIncomingFrameSize(maxFrameBytes);
    _socket->setMaxAllowedIncomingMessageSize(maxFrameBytes);
    connect(_socket, &QWebSocket::binaryMessageReceived, this, [this](const QByteArray& packet) {
        // An empty one is a nudge.
        if (!packet.isEmpty()) {
            emit received(packet, Lane::Reliable);
        }
    });
    connect(_socket, &QWebSocket::textMessageReceived, this,
            [this] { fail(Fault::Garbled, QStringLiteral("a message is text")); });
    connect(_socket, &QWebSocket::disconnected, this, [this] { fail(Fault::Lost); });
}

WebSocketLink::~WebSocketLink() {
    _socket->disconnect(this);
}

void WebSocketLink::send(const QByteArray& packet, Lane lane) {
    if (_carrier->bytesToWrite() > maxUnsentBytes) {
        fail(Fault::Overrun);
    } else if (lane == Lane::Reliable && _socket->isValid()) {
        _socket->sendBinaryMessage(packet);
        _socket->flush();
    }
}

void WebSocketLink::nudge() {
    // A pong that nobody asked for, which a browser drops without waking the page.
    if (_socket->isValid() && _carrier->bytesToWrite() == 0) {
        _carrier->write(QByteArrayLiteral("\x8A\x00"));
        _carrier->flush();
    }
}

QString WebSocketLink::origin() const {
    return originOf(_caller);
}

bool WebSocketLink::isFromAfar() const {
    return !isNearby(addressesOf(usableInterfaces()), _caller, _called);
}

bool WebSocketLink::isDelivered() const {
    // What a proxy has confirmed says nothing about the guest.
    return _caller == unmapped(_carrier->peerAddress()) && hasDeliveredAll(*_carrier);
}

void WebSocketLink::fail(Fault fault, const QString& detail) {
    if (!std::exchange(_hasFailed, true)) {
        _socket->disconnect(this);
        QMetaObject::invokeMethod(
            this, [this, fault, detail] { emit failed(fault, detail); }, Qt::QueuedConnection);
    }
}

} // namespace conquer::net
