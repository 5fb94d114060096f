#include "net/lan/address_ranking.h"

#include <algorithm>
#include <tuple>

namespace conquer::net {
namespace {

using Medium = LocalAddress::Medium;

/// Each port of a container's bridge has one, and nothing tells it from a real link.
constexpr int maxLinkLocalsOffered = 2;

/// From the likeliest to be where the guests are.
enum class Likelihood {
    Network,
    Ipv6Network,
    /// This device is the gateway of a private network, as of one for containers.
    OwnNetwork,
    LinkLocal,
    Tunnel,
    /// An IPv6 address of an interface that has an IPv4 one, which is easier to type.
    SecondProtocol,
    /// Another address leads to the same link.
    Needless,
};

bool isPrivateGateway(const LocalAddress& address) {
    static const QList<std::pair<QHostAddress, int>> privateRanges{
        QHostAddress::parseSubnet(QStringLiteral("10.0.0.0/8")),
        QHostAddress::parseSubnet(QStringLiteral("172.16.0.0/12")),
        QHostAddress::parseSubnet(QStringLiteral("192.168.0.0/16"))};
    return address.medium == Medium::Wire && !address.isLeased &&
           (address.ip.toIPv4Address() & 0xffU) == 1 &&
           std::ranges::any_of(privateRanges,
                               [&](const auto& range) { return address.ip.isInSubnet(range); });
}

Likelihood likelihoodOf(const LocalAddress& address, const QList<LocalAddress>& own) {
    const auto interfaceHas = [&](const auto& fits) {
        return std::ranges::any_of(own, [&](const LocalAddress& other) {
            return other.interfaceIndex == address.interfaceIndex && fits(other);
        });
    };
    const bool isTunnel = address.medium == Medium::Tunnel;
    const bool isAlone = address.prefixLength == (address.isIpv4() ? 32 : 128) && !address.isLeased;
    if (address.ip.isLoopback()) {
        return Likelihood::Needless;
    }
    if (address.ip.isLinkLocal()) {
        const bool hasBetter = interfaceHas([&](const LocalAddress& other) {
            return other.isIpv4() ? !address.isIpv4() : !other.ip.isLinkLocal();
        });
        return isTunnel || (hasBetter && !address.isIpv4()) ? Likelihood::Needless
                                                            : Likelihood::LinkLocal;
    }
    if (!address.isIpv4()) {
        if (address.isFleeting && interfaceHas([&](const LocalAddress& other) {
                return !other.isFleeting && other.hasNeighbour(address.ip);
            })) {
            return Likelihood::Needless;
        }
        if (interfaceHas([](const auto& other) { return other.isIpv4() && other.ip.isGlobal(); })) {
            return Likelihood::SecondProtocol;
        }
    }
    if (isTunnel || isAlone || address.medium == Medium::Loopback) {
        return Likelihood::Tunnel;
    }
    if (!address.isIpv4()) {
        return Likelihood::Ipv6Network;
    }
    return isPrivateGateway(address) ? Likelihood::OwnNetwork : Likelihood::Network;
}

/// The name of this device's interface means nothing to a guest.
QString hostOf(const LocalAddress& address) {
    return address.ip.toString().section(u'%', 0, 0);
}

} // namespace

QList<LocalAddress> ranked(const QList<LocalAddress>& own, const QSet<int>& withGuests) {
    QList<LocalAddress> best = own;
    std::ranges::stable_sort(best, {}, [&](const LocalAddress& address) {
        const Likelihood likelihood = likelihoodOf(address, own);
        const bool hasGuests =
            withGuests.contains(address.interfaceIndex) && likelihood <= Likelihood::Tunnel;
        return std::tuple(address.ip.isLoopback(), !hasGuests, likelihood, address.medium,
                          !address.isLeased);
    });
    return best;
}

QList<Address> addressesToOffer(const QList<LocalAddress>& best, quint16 port) {
    QList<Address> offered;
    int linkLocals = 0;
    for (const LocalAddress& address : best) {
        const Likelihood likelihood = likelihoodOf(address, best);
        const QString host = hostOf(address);
        if (likelihood == Likelihood::Needless ||
            (!offered.isEmpty() && offered.front().hosts().contains(host)) ||
            (likelihood == Likelihood::LinkLocal && ++linkLocals > maxLinkLocalsOffered)) {
            continue;
        }
        if (!offered.isEmpty() &&
            (offered.front().hosts() << host).join(u',').size() <= maxInviteHostsLength) {
            offered.front().otherHosts.append(host);
        }
        // Nobody wants to type an IPv6 address while there is another.
        if (offered.isEmpty() || address.isIpv4() || likelihood == Likelihood::Ipv6Network) {
            offered.append({host, port});
        }
    }
    if (offered.isEmpty()) {
        offered.append({QHostAddress(QHostAddress::LocalHost).toString(), port});
    }
    return offered;
}

} // namespace conquer::net
