// The host's end of a link to a browser. Each binary message of the WebSocket is one packet.
#pragma once

#include "net/core/link/link.h"

#include <QHostAddress>

class QTcpSocket;
class QWebSocket;

namespace conquer::net {

/// Qt answers a WebSocket's pings and skips its empty frames by itself, so no link can count them.
/// This closes the socket if too much comes. Call it before Qt is given the socket, to come first.
void limitReading(QTcpSocket& carrier);

class WebSocketLink final : public Link {
public:
    /// Takes over both sockets, of which the first runs on the second. Behind a proxy, `caller` is
    /// not the second's peer.
    WebSocketLink(QWebSocket* socket, QTcpSocket* carrier, const QHostAddress& caller);
    ~WebSocketLink() override;

    void send(const QByteArray& packet, Lane lane) override;
    bool isRemote() const override { return true; }
    QString origin() const override;
    bool isFromAfar() const override;
    void nudge() override;
    bool isDelivered() const override;

private:
    void fail(Fault fault, const QString& detail = {});

    QWebSocket* const _socket;
    QTcpSocket* const _carrier;
    const QHostAddress _caller;
    const QHostAddress _called;
    bool _hasFailed = false;
};

} // namespace conquer::net
