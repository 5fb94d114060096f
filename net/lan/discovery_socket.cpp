#include "net/lan/discovery_socket.h"

#include "net/core/wire/limits.h"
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

QList<QNetworkAddressEntry> ipv4Entries(const QNetworkInterface& adapter) {
    QList<QNetworkAddressEntry> entries = adapter.addressEntries();
    entries.removeIf([](const QNetworkAddressEntry& entry) {
        return entry.ip().protocol() != QAbstractSocket::IPv4Protocol;
    });
    return entries;
}

} // namespace

DiscoverySocket::DiscoverySocket(Executor& executor, DnsSdPeers::Role role,
                                 std::function<void(const ReceivedDatagram&)> receive)
    : _receive(std::move(receive)),
      _dnsSd(executor, role, std::bind_front(&DiscoverySocket::sendTo, this)) {
    for (QUdpSocket* socket : {&_common, &_own}) {
        socket->setProxy(QNetworkProxy::NoProxy);
        QObject::connect(socket, &QUdpSocket::readyRead, socket, [this, socket] { read(*socket); });
    }
    reopen();
}

void DiscoverySocket::reopen() {
    _own.close();
    _own.bind(QHostAddress::AnyIPv4, 0);
    _common.close();
    _interfaces.clear();
    followInterfaces();
}

void DiscoverySocket::followInterfaces() {
    QList<QNetworkInterface> present = usableInterfaces();
    // A tunnel has nobody nearby at its other end.
    present.removeIf([](const QNetworkInterface& adapter) {
        return adapter.flags().testFlag(QNetworkInterface::IsPointToPoint) ||
               ipv4Entries(adapter).isEmpty();
    });
    const auto sameIndex = [](const auto& one, const auto& other) {
        return one.index() == other.index();
    };
    const bool changed = !std::equal(present.cbegin(), present.cend(), _interfaces.cbegin(),
                                     _interfaces.cend(), sameIndex);
    _interfaces = present;
    if (!changed && _common.state() == QAbstractSocket::BoundState) {
        return;
    }
    // A new socket also gives up its groups on interfaces that are gone, of which few are allowed.
    for (const quint16 port : discoveryPorts) {
        _common.close();
        if (_common.bind(QHostAddress::AnyIPv4, port,
                         QUdpSocket::ShareAddress | QUdpSocket::ReuseAddressHint)) {
            for (const QNetworkInterface& adapter : std::as_const(_interfaces)) {
                _common.joinMulticastGroup(group(), adapter);
            }
            return;
        }
    }
}

void DiscoverySocket::broadcast(const QByteArray& datagram) {
    followInterfaces();
    if (_own.state() != QAbstractSocket::BoundState) {
        return;
    }
    _lastBroadcast = datagram;
    _dnsSd.announce(_interfaces, _own.localPort());
    for (const Endpoint& other : _dnsSd.peers()) {
        sendTo(other);
    }
    // Naming the interface, or its own broadcast address, is what works without a default route.
    for (const QNetworkInterface& adapter : std::as_const(_interfaces)) {
        QList<QHostAddress> everyone{group()};
        for (const QNetworkAddressEntry& entry : ipv4Entries(adapter)) {
            if (entry.prefixLength() > 0 && entry.prefixLength() < 31) {
                everyone.append(
                    QHostAddress(entry.ip().toIPv4Address() | ~entry.netmask().toIPv4Address()));
            }
        }
        _own.setMulticastInterface(adapter);
        for (const QHostAddress& address : std::as_const(everyone)) {
            for (const quint16 port : discoveryPorts) {
                _own.writeDatagram(datagram, address, port);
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
    _own.writeDatagram(datagram, to.address, to.port);
}

void DiscoverySocket::read(QUdpSocket& socket) {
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
                      *rank + (&socket == &_own ? 0 : unansweredRank)});
        }
    } while (++reads < discoveryReadsInATurn && socket.hasPendingDatagrams());
}

std::optional<int> DiscoverySocket::rankOf(const QHostAddress& sender, int interfaceIndex) const {
    for (int rank = 0; rank < _interfaces.size(); ++rank) {
        const QNetworkInterface& adapter = _interfaces[rank];
        // Not every system says which interface a datagram came in on.
        const bool cameHere = interfaceIndex == 0 || interfaceIndex == adapter.index();
        for (const QNetworkAddressEntry& entry : ipv4Entries(adapter)) {
            if (sender == entry.ip() ||
                (cameHere && sender.isInSubnet(entry.ip(), entry.prefixLength()))) {
                return rank;
            }
        }
    }
    return std::nullopt;
}

} // namespace conquer::net
