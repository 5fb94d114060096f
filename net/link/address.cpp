#include "net/link/address.h"

#include "net/wire/cipher.h"

#include <QHostAddress>
#include <QRegularExpression>
#include <QUrl>
#include <QUrlQuery>

namespace conquer::net {
namespace {

constexpr QLatin1String scheme("conquer://");

} // namespace

QString Address::text() const {
    return port == usualPort ? host : hostAndPort();
}

QString Address::hostAndPort() const {
    return (host.contains(u':') ? u'[' + host + u']' : host) + u':' + QString::number(port);
}

QString Address::invite() const {
    return scheme + hostAndPort() +
           (key.isEmpty() ? QString() : QStringLiteral("?key=") + spellKey(key));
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
    // People write the interface of a link-local address as the system does, and not as URLs do.
    static const QRegularExpression zoned(QStringLiteral(R"(^\[[\da-fA-F:]+(%[\w.-]+)\])"));
    const QRegularExpressionMatch zone = zoned.match(text);
    if (zone.hasMatch()) {
        text.remove(zone.capturedStart(1), zone.capturedLength(1));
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
    const QUrlQuery query(url);
    const QByteArray key = parseKey(query.queryItemValue(QStringLiteral("key")));
    if (key.isEmpty() && query.hasQueryItem(QStringLiteral("key"))) {
        return because("That invite is cut short or mistyped. Ask for it again.");
    }
    return Address{url.host() + zone.captured(1), static_cast<quint16>(url.port(usualPort)), key};
}

} // namespace conquer::net
