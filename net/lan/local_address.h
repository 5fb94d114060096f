// This device's IP addresses, what kind of network each is on, and who counts as being on it too.
#pragma once

#include <QHostAddress>
#include <QList>
#include <QNetworkInterface>
#include <QString>

namespace conquer::net {

struct LocalAddress {
    /// A tunnel is any interface that cannot broadcast, such as a VPN's or mobile data's.
    enum class Medium { Wifi, Wire, Tunnel, Loopback };

    QHostAddress ip;
    int prefixLength = 0;
    int interfaceIndex = 0;
    Medium medium = Medium::Wire;
    /// It has a lifetime, so a router has handed it out.
    bool isLeased = false;
    /// An IPv6 address that is made up for privacy, or is on its way out.
    bool isFleeting = false;

    bool isIpv4() const { return ip.protocol() == QAbstractSocket::IPv4Protocol; }
    /// Whether the peer is in this address's subnet, or on its link.
    bool hasNeighbour(const QHostAddress& peer) const;
};

QList<LocalAddress> addressesOf(const QList<QNetworkInterface>& interfaces);

/// A socket that listens on both protocols gives an IPv4 address as an IPv6 one. This undoes that.
QHostAddress unmapped(const QHostAddress& address);

bool isOwnAddress(const QList<LocalAddress>& own, const QHostAddress& address);

/// Whether a peer who has called this device at `dialled` is on one of its own networks.
bool isNearby(const QList<LocalAddress>& own, const QHostAddress& peer,
              const QHostAddress& dialled);

} // namespace conquer::net
