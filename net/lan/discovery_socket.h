// Sends and receives discovery datagrams on every local interface. It uses both broadcast and
// multicast, because access points and phones each drop one or the other, and also sends to each
// device that DNS-SD has found. It listens on IPv6 too, and sends on it where there is no IPv4.
#pragma once

#include "net/core/wire/discovery_messages.h"
#include "net/lan/dns_sd_peers.h"
#include "net/lan/local_address.h"

#include <QUdpSocket>

namespace conquer::net {

/// Datagrams go to both, and each device listens on the first that no other program has to itself.
constexpr std::array<quint16, 2> discoveryPorts{27461, 27462};
/// Some Android devices let in only groups in 224.0.0.0/24, which routers never pass on.
constexpr char discoveryGroup[] = "224.0.0.183";
/// All the nodes of a link. Nobody has to join it, so no switch can get that wrong.
constexpr char discoveryGroupIpv6[] = "ff02::1";

struct ReceivedDatagram {
    DiscoveryMessage message;
    qsizetype bytes = 0;
    Endpoint sender;
    /// Lower is a better way back to the sender. A reply has shown that it works both ways.
    int rank = 0;
};

class DiscoverySocket {
public:
    DiscoverySocket(Executor& executor, DnsSdPeers::Role role,
                    std::function<void(const ReceivedDatagram&)> receive);

    /// Opens the sockets afresh. A phone closes them while it sleeps.
    void reopen();
    /// It also catches up with the interfaces that have come and gone.
    void broadcast(const QByteArray& datagram);
    void reply(const QByteArray& datagram, const Endpoint& to);

private:
    /// Those of one version of IP.
    struct Sockets {
        explicit Sockets(QHostAddress::SpecialAddress anyAddress) : any(anyAddress) {}

        const QHostAddress any;
        /// Shared with the other copies on this device.
        QUdpSocket common;
        /// A reply to a shared port would reach only one of them, so datagrams leave from this one.
        QUdpSocket own;
    };

    void followInterfaces();
    void sendTo(const Endpoint& other);
    void read(QUdpSocket& socket, bool isReply);
    /// Gives nothing for a sender who is not a neighbour on one of our networks.
    std::optional<int> rankOf(const QHostAddress& sender, int interfaceIndex) const;

    std::function<void(const ReceivedDatagram&)> _receive;
    Sockets _ipv4{QHostAddress::AnyIPv4};
    Sockets _ipv6{QHostAddress::AnyIPv6};
    QList<QNetworkInterface> _interfaces;
    /// Those of the interfaces, ranked.
    QList<LocalAddress> _addresses;
    QByteArray _lastBroadcast;
    DnsSdPeers _dnsSd;
};

} // namespace conquer::net
