#include "net/link/address.h"

#include <QHostAddress>
#include <QNetworkInterface>
#include <QRegularExpression>
#include <QUrl>

#include <algorithm>

namespace conquer::net {
namespace {

constexpr QLatin1String scheme("conquer://");

QString bracketed(const QString& host) {
    return host.contains(u':') ? u'[' + host + u']' : host;
}

/// Lower is likelier to be the network that a friend in the room is on.
int rank(const QNetworkInterface& adapter) {
    static const QRegularExpression tunnelOrBridge(QStringLiteral(
        "^(docker|br-|virbr|veth|vmnet|vbox|tun|tap|wg|utun|tailscale|rmnet|pdp_ip)"));
    if (adapter.flags().testFlag(QNetworkInterface::IsPointToPoint) ||
        tunnelOrBridge.match(adapter.name()).hasMatch()) {
        return 2;
    }
    return adapter.type() == QNetworkInterface::Wifi ? 0 : 1;
}

} // namespace

QString Address::text() const {
    return port == usualPort ? host : bracketed(host) + u':' + QString::number(port);
}

QString Address::invite() const {
    return scheme + bracketed(host) + u':' + QString::number(port);
}

Result<Address> parseAddress(const QString& typed) {
    QString text = typed.trimmed();
    if (text.isEmpty()) {
        return because("Type the address that your friend's screen shows.");
    }
    if (QHostAddress(text).protocol() == QAbstractSocket::IPv6Protocol) {
        return Address{text};
    }
    if (text.startsWith(scheme, Qt::CaseInsensitive)) {
        text = text.mid(scheme.size());
    }
    // QUrl would fill in a mistyped "192.168.1" as 192.168.0.1, and that is somebody else.
    static const QRegularExpression numeric(QStringLiteral(R"(^([\d.]+)([:/?#].*)?$)"));
    const QString digits = numeric.match(text).captured(1);
    const bool mistyped = !digits.isEmpty() && QHostAddress(digits).toString() != digits;
    const QUrl url(scheme + text, QUrl::StrictMode);
    if (mistyped || !url.isValid() || url.host().isEmpty() || url.port() == 0 ||
        !url.userInfo().isEmpty() || url.path().size() > 1) {
        return because("“%1” is not an address. One looks like 192.168.1.20, or like "
                       "192.168.1.20:4000 with a port from 1 to 65535.",
                       typed.trimmed().left(80).toStdString());
    }
    return Address{url.host(), static_cast<quint16>(url.port(usualPort))};
}

QList<Address> ownAddresses(quint16 port) {
    QList<QNetworkInterface> adapters = QNetworkInterface::allInterfaces();
    std::stable_sort(adapters.begin(), adapters.end(),
                     [](const auto& one, const auto& other) { return rank(one) < rank(other); });
    QList<Address> addresses;
    for (const QNetworkInterface& adapter : std::as_const(adapters)) {
        for (const QNetworkAddressEntry& entry : adapter.addressEntries()) {
            if (adapter.flags().testFlag(QNetworkInterface::IsRunning) &&
                !entry.ip().isLoopback() &&
                entry.ip().protocol() == QAbstractSocket::IPv4Protocol) {
                addresses.append({entry.ip().toString(), port});
            }
        }
    }
    if (addresses.isEmpty()) {
        addresses.append({QHostAddress(QHostAddress::LocalHost).toString(), port});
    }
    return addresses;
}

} // namespace conquer::net
