#include "net/lan/routes.h"

#include "net/lan/address_ranking.h"
#include "net/lan/interfaces.h"
#include "net/lan/local_address.h"

#include <QHostInfo>

namespace conquer::net {
namespace {

/// For one host. More could not all be tried before the caller gives up.
constexpr qsizetype maxRoutes = 12;

/// An invite cannot say which of the guest's links leads to a link-local address. With a key, a
/// link that is named is only tried first, because the name may be another device's.
QList<QHostAddress> onEachLink(const QHostAddress& ip, bool hasKey) {
    if (ip.protocol() != QAbstractSocket::IPv6Protocol || !ip.isLinkLocal() ||
        (!ip.scopeId().isEmpty() && !hasKey)) {
        return {ip};
    }
    QStringList links(ip.scopeId().isEmpty() ? 0 : 1, ip.scopeId());
    for (const LocalAddress& own : ranked(addressesOf(usableInterfaces()))) {
        if (!own.isIpv4() && own.medium < LocalAddress::Medium::Tunnel) {
            links.append(QNetworkInterface::interfaceNameFromIndex(own.interfaceIndex));
        }
    }
    links.removeDuplicates();
    QList<QHostAddress> scoped;
    for (const QString& link : std::as_const(links)) {
        scoped.emplace_back(ip).setScopeId(link);
    }
    return scoped.isEmpty() ? QList{ip} : scoped;
}

/// The two protocols take turns, so that a dead one costs a single wait.
QList<Address> routesTo(const Address& address, const QList<QHostAddress>& ips) {
    QList<QHostAddress> first;
    QList<QHostAddress> second;
    for (const QHostAddress& ip : ips) {
        (ip.protocol() == ips.front().protocol() ? first : second) +=
            onEachLink(ip, !address.key.isEmpty());
    }
    QList<Address> routes;
    for (; !first.isEmpty() || !second.isEmpty(); first.swap(second)) {
        if (!first.isEmpty()) {
            routes.append(address.onlyAt(first.takeFirst().toString()));
        }
    }
    return routes.mid(0, maxRoutes);
}

} // namespace

void findIpRoutes(const Address& address, QObject* owner, const Transport::FoundRoutes& found) {
    if (const QHostAddress ip(address.host); !ip.isNull()) {
        return found(routesTo(address, {ip}));
    }
    QHostInfo::lookupHost(address.host, owner, [address, found](const QHostInfo& info) {
        found(routesTo(address, info.addresses()));
    });
}

} // namespace conquer::net
