// A link over one TCP connection, with UDP to the same port as its unreliable lane.
#pragma once

#include "net/core/link/address.h"
#include "net/core/link/link.h"
#include "net/core/wire/frames.h"
#include "net/lan/udp_port.h"

#include <memory>

class QTcpSocket;

namespace conquer::net {

/// What limits are counted by. A home on IPv6 has a whole /64 to take addresses from, so that is
/// one origin, as its one IPv4 address is.
QString originOf(const QHostAddress& peer);
/// See Link::isDelivered.
bool hasDeliveredAll(const QTcpSocket& socket);

/// A link fails if more than this waits to be sent.
constexpr qint64 maxUnsentBytes = 2 * maxBacklogBytes;

class TcpLink final : public Link {
public:
    /// Starts to connect. What is sent meanwhile waits.
    explicit TcpLink(const Address& address);
    /// Takes over a socket that a listener has accepted. If the caller turns out to speak HTTP,
    /// `takeHttp` gets the socket, and the link fails with Fault::Diverted.
    TcpLink(QTcpSocket* socket, std::shared_ptr<UdpPort> udp,
            std::function<void(QTcpSocket*)> takeHttp = {});
    ~TcpLink() override;

    void send(const QByteArray& packet, Lane lane) override;
    bool isRemote() const override { return true; }
    QString origin() const override { return _origin; }
    bool isFromAfar() const override;

    bool hasUnreliableLane() const override { return _lane.has_value(); }
    std::optional<quint32> openUnreliableLane(std::optional<quint32> number) override;
    void trustSender() override;
    bool isDelivered() const override;

private:
    void read();
    void fail(Fault fault, const QString& detail);

    QTcpSocket* _socket;
    /// Empty once the first byte has come.
    std::function<void(QTcpSocket*)> _takeHttp;
    FrameReader _frames;
    QByteArray _untilConnected;
    QString _origin;
    /// The two ends of a connection that was accepted. A socket forgets them when it closes.
    const QHostAddress _caller;
    const QHostAddress _called;

    std::shared_ptr<UdpPort> _udp;
    std::optional<quint32> _lane;
    /// A guest keeps to the address that it dialled. The host follows the guest's datagrams.
    const bool _followsSender;
    std::optional<Endpoint> _destination;
    Endpoint _lastSender;
};

} // namespace conquer::net
