#include "net/lan/local_address.h"

#include <algorithm>

namespace conquer::net {
namespace {

using Medium = LocalAddress::Medium;

Medium mediumOf(const QNetworkInterface& adapter) {
    const QNetworkInterface::InterfaceFlags flags = adapter.flags();
    if (flags.testFlag(QNetworkInterface::IsLoopBack)) {
        return Medium::Loopback;
    }
    if (flags.testFlag(QNetworkInterface::IsPointToPoint) ||
        !flags.testFlag(QNetworkInterface::CanBroadcast) ||
        adapter.type() == QNetworkInterface::Virtual) {
        return Medium::Tunnel;
    }
    return adapter.type() == QNetworkInterface::Wifi ? Medium::Wifi : Medium::Wire;
}

/// A shorter prefix stands for the internet, or for all of a provider's customers.
int shortestPrefixOf(const LocalAddress& address) {
    if (!address.isIpv4()) {
        return 48;
    }
    return address.medium == Medium::Tunnel ? 16 : 8;
}

} // namespace

bool LocalAddress::hasNeighbour(const QHostAddress& peer) const {
    if (peer.protocol() == QAbstractSocket::IPv6Protocol && peer.isLinkLocal()) {
        // Every link has the same prefix. Systems name the link by its interface or by a number.
        const QString link = peer.scopeId();
        return !isIpv4() && (link == ip.scopeId() || link == QString::number(interfaceIndex) ||
                             QNetworkInterface::interfaceIndexFromName(link) == interfaceIndex);
    }
    return prefixLength >= shortestPrefixOf(*this) && peer.isInSubnet(ip, prefixLength);
}

QList<LocalAddress> addressesOf(const QList<QNetworkInterface>& interfaces) {
    QList<LocalAddress> addresses;
    for (const QNetworkInterface& adapter : interfaces) {
        for (const QNetworkAddressEntry& entry : adapter.addressEntries()) {
            addresses.append({entry.ip(), entry.prefixLength(), adapter.index(), mediumOf(adapter),
                              entry.isTemporary(),
                              entry.dnsEligibility() == QNetworkAddressEntry::DnsIneligible});
        }
    }
    return addresses;
}

QHostAddress unmapped(const QHostAddress& address) {
    bool isIpv4 = false;
    const quint32 ipv4 = address.toIPv4Address(&isIpv4);
    return isIpv4 ? QHostAddress(ipv4) : address;
}

bool isOwnAddress(const QList<LocalAddress>& own, const QHostAddress& address) {
    return std::ranges::any_of(own, [&](const LocalAddress& each) { return each.ip == address; });
}

bool isNearby(const QList<LocalAddress>& own, const QHostAddress& peer,
              const QHostAddress& dialled) {
    const QHostAddress caller = unmapped(peer);
    const QHostAddress called = unmapped(dialled);
    if (caller.isLoopback() || isOwnAddress(own, caller) ||
        (caller == called && !caller.isLinkLocal())) {
        return true;
    }
    // No router passes these on, so the caller is on the link of the address that it called.
    if (caller.protocol() == QAbstractSocket::IPv4Protocol && caller.isLinkLocal()) {
        return isOwnAddress(own, called);
    }
    return std::ranges::any_of(own,
                               [&](const LocalAddress& each) { return each.hasNeighbour(caller); });
}

} // namespace conquer::net
