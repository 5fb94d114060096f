#include "net/lan/discovery_socket.h"

#include "net/core/wire/limits.h"
#include "net/lan/address_ranking.h"
#include "net/lan/interfaces.h"

#include <QNetworkDatagram>
#include <QNetworkProxy>

#include <algorithm>

namespace conquer::net {
namespace {

constexpr int discoveryReadsInATurn = 64;
constexpr int unansweredRank = 1000;

QHostAddress group() {
    return QHostAddress(QLatin1String(discoveryGroup));
}

bool isIpv4(const QHostAddress& address) {
    return address.protocol() == QAbstractSocket::IPv4Protocol;
}

bool hasIpv4(const QNetworkInterface& adapter) {
    return std::ranges::any_of(adapter.addressEntries(), [](const QNetworkAddressEntry& entry) {
        return isIpv4(entry.ip());
    });
}

/// Naming the interface, or its own broadcast address, is what works without a default route.
QList<QHostAddress> everyoneOn(const QNetworkInterface& adapter) {
    if (!hasIpv4(adapter)) {
        QHostAddress allNodes{QLatin1String(discoveryGroupIpv6)};
        allNodes.setScopeId(QString::number(adapter.index()));
        return {allNodes};
    }
    QList<QHostAddress> everyone{group()};
    for (const QNetworkAddressEntry& entry : adapter.addressEntries()) {
        if (isIpv4(entry.ip()) && entry.prefixLength() > 0 && entry.prefixLength() < 31) {
            everyone.append(
                QHostAddress(entry.ip().toIPv4Address() | ~entry.netmask().toIPv4Address()));
        }
    }
    return everyone;
}

/// Takes the first of the discovery ports that can be shared.
bool bindShared(QUdpSocket& socket, const QHostAddress& any) {
    return std::ranges::any_of(discoveryPorts, [&](quint16 port) {
        socket.close();
        return socket.bind(any, port, QUdpSocket::ShareAddress | QUdpSocket::ReuseAddressHint);
    });
}

bool isBound(const QUdpSocket& socket) {
    return socket.state() == QAbstractSocket::BoundState;
}

} // namespace

DiscoverySocket::DiscoverySocket(Executor& executor, DnsSdPeers::Role role,
                                 std::function<void(const ReceivedDatagram&)> receive)
    : _receive(std::move(receive)),
      _dnsSd(executor, role, std::bind_front(&DiscoverySocket::sendTo, this)) {
    for (Sockets* sockets : {&_ipv4, &_ipv6}) {
        for (QUdpSocket* socket : {&sockets->common, &sockets->own}) {
            socket->setProxy(QNetworkProxy::NoProxy);
            QObject::connect(socket, &QUdpSocket::readyRead, socket,
                             [this, socket, sockets] { read(*socket, socket == &sockets->own); });
        }
    }
    reopen();
}

void DiscoverySocket::reopen() {
    for (Sockets* sockets : {&_ipv4, &_ipv6}) {
        sockets->own.close();
        sockets->own.bind(sockets->any, 0);
        sockets->common.close();
    }
    _interfaces.clear();
    followInterfaces();
}

void DiscoverySocket::followInterfaces() {
    QList<QNetworkInterface> present = usableInterfaces();
    // A tunnel has nobody nearby at its other end.
    present.removeIf([](const QNetworkInterface& adapter) {
        return adapter.flags().testFlag(QNetworkInterface::IsPointToPoint) ||
               adapter.addressEntries().isEmpty();
    });
    const auto isSame = [](const auto& one, const auto& other) {
        return one.index() == other.index() && hasIpv4(one) == hasIpv4(other);
    };
    const bool changed = !std::ranges::equal(present, _interfaces, isSame);
    _interfaces = present;
    _addresses = ranked(addressesOf(present));
    if (isBound(_ipv6.own) && !isBound(_ipv6.common)) {
        bindShared(_ipv6.common, _ipv6.any);
    }
    // A new socket also gives up its groups on interfaces that are gone, of which few are allowed.
    if ((changed || !isBound(_ipv4.common)) && bindShared(_ipv4.common, _ipv4.any)) {
        for (const QNetworkInterface& adapter : std::as_const(_interfaces)) {
            if (hasIpv4(adapter)) {
                _ipv4.common.joinMulticastGroup(group(), adapter);
            }
        }
    }
}

void DiscoverySocket::broadcast(const QByteArray& datagram) {
    followInterfaces();
    if (!isBound(_ipv4.own)) {
        return;
    }
    _lastBroadcast = datagram;
    _dnsSd.announce(_interfaces, _ipv4.own.localPort());
    for (const Endpoint& other : _dnsSd.peers()) {
        sendTo(other);
    }
    for (const QNetworkInterface& adapter : std::as_const(_interfaces)) {
        if (hasIpv4(adapter)) {
            _ipv4.own.setMulticastInterface(adapter);
        }
        for (const QHostAddress& address : everyoneOn(adapter)) {
            for (const quint16 port : discoveryPorts) {
                reply(datagram, {address, port});
            }
        }
    }
}

void DiscoverySocket::sendTo(const Endpoint& other) {
    if (rankOf(other.address, 0)) {
        reply(_lastBroadcast, other);
    }
}

void DiscoverySocket::reply(const QByteArray& datagram, const Endpoint& to) {
    if (QUdpSocket& socket = (isIpv4(to.address) ? _ipv4 : _ipv6).own; isBound(socket)) {
        socket.writeDatagram(datagram, to.address, to.port);
    }
}

void DiscoverySocket::read(QUdpSocket& socket, bool isReply) {
    int reads = 0;
    do {
        const QNetworkDatagram datagram = socket.receiveDatagram(maxDatagramBytes);
        const std::optional<int> rank =
            rankOf(datagram.senderAddress(), static_cast<int>(datagram.interfaceIndex()));
        if (const std::optional<DiscoveryMessage> message =
                rank ? readDiscoveryMessage(datagram.data()) : std::nullopt) {
            _receive({*message,
                      datagram.data().size(),
                      {datagram.senderAddress(), static_cast<quint16>(datagram.senderPort())},
                      *rank + (isReply ? 0 : unansweredRank)});
        }
    } while (++reads < discoveryReadsInATurn && socket.hasPendingDatagrams());
}

std::optional<int> DiscoverySocket::rankOf(const QHostAddress& sender, int interfaceIndex) const {
    // The copies on this device hear each other on loopback, at an address that is easier to read.
    if (!isIpv4(sender) && isOwnAddress(_addresses, sender) &&
        isOwnAddress(_addresses, QHostAddress::LocalHost)) {
        return std::nullopt;
    }
    for (int rank = 0; rank < _addresses.size(); ++rank) {
        const LocalAddress& own = _addresses[rank];
        // Not every system says which interface a datagram came in on.
        const bool cameHere = interfaceIndex == 0 || interfaceIndex == own.interfaceIndex;
        if (sender == own.ip || (cameHere && own.hasNeighbour(sender))) {
            return rank;
        }
    }
    return std::nullopt;
}

} // namespace conquer::net
