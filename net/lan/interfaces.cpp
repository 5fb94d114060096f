#include "net/lan/interfaces.h"

#include <QRegularExpression>

#include <algorithm>

namespace conquer::net {
namespace {

constexpr char limitVariable[] = "CONQUER_INTERFACE";

/// Lower is likelier to be the network that a friend in the room is on.
int rank(const QNetworkInterface& adapter) {
    static const QRegularExpression tunnelOrBridge(
        QStringLiteral("^(docker|br-|virbr|veth|vmnet|vbox|lxc|lxd|cni|podman|tun|tap|wg|utun|"
                       "tailscale|zt|rmnet|pdp_ip)"));
    if (adapter.flags().testFlag(QNetworkInterface::IsLoopBack)) {
        return 3;
    }
    if (adapter.flags().testFlag(QNetworkInterface::IsPointToPoint) ||
        tunnelOrBridge.match(adapter.name()).hasMatch()) {
        return 2;
    }
    return adapter.type() == QNetworkInterface::Wifi ? 0 : 1;
}

bool isCalled(const QNetworkInterface& adapter, const QString& name) {
    return adapter.name() == name || adapter.humanReadableName() == name;
}

} // namespace

std::optional<Reason> limitToInterfaces(const QStringList& names) {
    const QList<QNetworkInterface> all = QNetworkInterface::allInterfaces();
    for (const QString& name : names) {
        if (std::none_of(all.begin(), all.end(),
                         [&](const auto& adapter) { return isCalled(adapter, name); })) {
            QStringList known;
            for (const QNetworkInterface& adapter : all) {
                known.append(adapter.humanReadableName());
            }
            return because("There is no network interface “%1”. This device has %2.",
                           name.toStdString(), known.join(u", ").toStdString());
        }
    }
    if (!names.isEmpty()) {
        qputenv(limitVariable, names.join(u',').toLocal8Bit());
    }
    return std::nullopt;
}

QList<QNetworkInterface> usableInterfaces() {
    const QStringList names = qEnvironmentVariable(limitVariable).split(u',', Qt::SkipEmptyParts);
    QList<QNetworkInterface> adapters = QNetworkInterface::allInterfaces();
    adapters.removeIf([&](const QNetworkInterface& adapter) {
        const auto isThis = [&](const QString& name) { return isCalled(adapter, name); };
        return !adapter.flags().testFlags(QNetworkInterface::IsUp | QNetworkInterface::IsRunning) ||
               (!names.isEmpty() && std::none_of(names.begin(), names.end(), isThis));
    });
    std::stable_sort(adapters.begin(), adapters.end(),
                     [](const auto& one, const auto& other) { return rank(one) < rank(other); });
    return adapters;
}

QList<Address> ownAddresses(quint16 port, const QByteArray& key) {
    QList<Address> addresses;
    QList<Address> longOnes;
    for (const QNetworkInterface& adapter : usableInterfaces()) {
        for (const QNetworkAddressEntry& entry : adapter.addressEntries()) {
            const QHostAddress ip = entry.ip();
            if (ip.protocol() == QAbstractSocket::IPv4Protocol && !ip.isLoopback()) {
                addresses.append({ip.toString(), port, key});
            } else if (ip.isGlobal()) {
                longOnes.append({ip.toString(), port, key});
            }
        }
    }
    // Nobody wants to type an IPv6 address while there is another.
    if (addresses.isEmpty()) {
        addresses = longOnes;
    }
    if (addresses.isEmpty()) {
        addresses.append({QHostAddress(QHostAddress::LocalHost).toString(), port, key});
    }
    return addresses;
}

} // namespace conquer::net
