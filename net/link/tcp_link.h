// A link over one TCP connection.
#pragma once

#include "net/link/address.h"
#include "net/link/link.h"
#include "net/wire/frames.h"

class QTcpSocket;

namespace conquer::net {

class TcpLink final : public Link {
public:
    /// Starts to connect. What is sent meanwhile waits.
    explicit TcpLink(const Address& address);
    /// Takes over a socket that is connected.
    explicit TcpLink(QTcpSocket* socket);
    ~TcpLink() override;

    void send(const QByteArray& packet) override;
    bool isRemote() const override { return true; }

private:
    void read();
    void fail(Fault fault, const QString& detail);

    QTcpSocket* _socket;
    FrameReader _frames;
    QByteArray _untilConnected;
};

} // namespace conquer::net
