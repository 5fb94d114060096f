#include "net/core/link/address.h"

#include "net/core/wire/cipher.h"
#include "net/core/wire/plain_text.h"

#include <QRegularExpression>
#include <QUrl>
#include <QUrlQuery>

#include <algorithm>

namespace conquer::net {
namespace {

constexpr QLatin1String scheme("conquer://");
constexpr QLatin1String radioPrefix("bluetooth:");

/// Escapes only what would be read as something else, so that people can read and type it.
QString pathOf(QString room) {
    room.replace(u'%', QLatin1String("%25"))
        .replace(u'?', QLatin1String("%3F"))
        .replace(u'#', QLatin1String("%23"));
    return room.isEmpty() ? room : u'/' + room;
}

/// Cuts the path out of an address that has no scheme, and gives the room that it names.
QString takeRoom(QString& text) {
    static const QRegularExpression path(QStringLiteral(R"(^[^/?#]*(/[^?#]*))"));
    const QRegularExpressionMatch match = path.match(text);
    if (!match.hasMatch()) {
        return {};
    }
    const QString room = QUrl::fromPercentEncoding(match.captured(1).mid(1).toUtf8());
    text.remove(match.capturedStart(1), match.capturedLength(1));
    return plainName(room);
}

/// It may end in the name of an interface, as in fe80::1%wlan0.
bool isBareIpv6(const QString& text) {
    static const QRegularExpression form(QStringLiteral(R"(^([\da-fA-F.]*:[\da-fA-F:.]*)(%.*)?$)"));
    const QString address = form.match(text).captured(1);
    return !address.isEmpty() && QUrl(scheme + u'[' + address + u']', QUrl::StrictMode).isValid();
}

/// Four numbers of up to 255, with no leading zeros, which some would read as octal.
bool isDottedQuad(const QString& text) {
    const QStringList parts = text.split(u'.');
    return parts.size() == 4 && std::ranges::all_of(parts, [](const QString& part) {
               return part.toUInt() <= 255 && part == QString::number(part.toUInt());
           });
}

Reason brokenInvite() {
    return because("That invite is cut short or mistyped. Ask for it again.");
}

/// Takes what follows the prefix: a device's address, or the id that Apple gives in its place.
Result<Address> parseRadioAddress(const QString& text) {
    static const QRegularExpression form(
        QStringLiteral(R"(^((?:[\da-fA-F]{2}:){5}[\da-fA-F]{2}|[\da-fA-F-]{36})(?:\?key=(.*))?$)"));
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch()) {
        return because(
            "“%1” is not a Bluetooth address. One looks like bluetooth:00:1A:7D:DA:71:13.",
            (radioPrefix + text).left(80).toStdString());
    }
    const QByteArray key = parseKey(match.captured(2));
    if (key.isEmpty() && match.lastCapturedIndex() == 2) {
        return brokenInvite();
    }
    return Address{.host = {}, .key = key, .device = match.captured(1).toUpper()};
}

} // namespace

QString Address::roomId() const {
    return QString::fromLatin1(key.toHex()) + pathOf(folded(room));
}

bool Address::fits(const Address& wanted) const {
    const bool isThere = wanted.key.isEmpty()
                             ? host == wanted.host && port == wanted.port && device == wanted.device
                             : key == wanted.key;
    return isThere && folded(room) == folded(wanted.room);
}

QString Address::text() const {
    if (!device.isEmpty() || port != usualPort || (host.contains(u':') && !room.isEmpty())) {
        return fullText();
    }
    return host + pathOf(room);
}

QString Address::fullText() const {
    return hostAndPort() + pathOf(room);
}

QString Address::hostAndPort() const {
    if (!device.isEmpty()) {
        return radioPrefix + device;
    }
    return (host.contains(u':') ? u'[' + host + u']' : host) + u':' + QString::number(port);
}

QString Address::invite() const {
    QStringList query;
    if (!key.isEmpty()) {
        query.append(QStringLiteral("key=") + spellKey(key));
    }
    if (isServer && room.isEmpty()) {
        query.append(QStringLiteral("server=1"));
    }
    return scheme + hostAndPort() +
           (room.isEmpty() ? QString()
                           : u'/' + QString::fromLatin1(QUrl::toPercentEncoding(room))) +
           (query.isEmpty() ? QString() : u'?' + query.join(u'&'));
}

Result<Address> parseAddress(const QString& typed) {
    QString text = typed.trimmed();
    if (text.isEmpty()) {
        return because("Type the address that your friend's screen shows.");
    }
    if (isBareIpv6(text)) {
        text = u'[' + text + u']';
    }
    if (text.startsWith(scheme, Qt::CaseInsensitive)) {
        text = text.mid(scheme.size());
    }
    static const QRegularExpression onlyAPort(QStringLiteral(R"(^\w+:\d{1,5}([/?#]|$))"));
    if (text.startsWith(radioPrefix, Qt::CaseInsensitive) && !text.contains(onlyAPort)) {
        return parseRadioAddress(text.mid(radioPrefix.size()));
    }
    const bool hasOtherScheme = text.section(u'?', 0, 0).contains(u"://");
    const QString room = takeRoom(text);
    // People write the interface of a link-local address as the system does, and not as URLs do.
    static const QRegularExpression zoned(QStringLiteral(R"(^\[[\da-fA-F:.]+(%[\w.-]+)\])"));
    const QRegularExpressionMatch zone = zoned.match(text);
    if (zone.hasMatch()) {
        text.remove(zone.capturedStart(1), zone.capturedLength(1));
    }
    // QUrl would fill in a mistyped "192.168.1" as 192.168.0.1, and that is somebody else.
    static const QRegularExpression numeric(QStringLiteral(R"(^([\d.]+)([:/?#].*)?$)"));
    const auto isMistyped = [](const QString& host) {
        const QString digits = numeric.match(host).captured(1);
        return !digits.isEmpty() && !isDottedQuad(digits);
    };
    const QUrl url(scheme + text, QUrl::StrictMode);
    if (isMistyped(text) || (!url.host().contains(u':') && isMistyped(url.host())) ||
        !url.isValid() || url.host().isEmpty() || url.port() == 0 ||
        url.authority().contains(u'@') || hasOtherScheme) {
        return because("“%1” is not an address. One looks like 192.168.1.20, or like "
                       "192.168.1.20:4000 with a port from 1 to 65535.",
                       typed.trimmed().left(80).toStdString());
    }
    const QUrlQuery query(url);
    const QByteArray key = parseKey(query.queryItemValue(QStringLiteral("key")));
    if (key.isEmpty() && query.hasQueryItem(QStringLiteral("key"))) {
        return brokenInvite();
    }
    return Address{url.host() + zone.captured(1), static_cast<quint16>(url.port(usualPort)), key,
                   !room.isEmpty() || query.hasQueryItem(QStringLiteral("server")), room};
}

} // namespace conquer::net
