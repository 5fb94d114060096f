#include "net/core/link/address.h"

#include "net/core/link/invite_search.h"
#include "net/core/wire/cipher.h"
#include "net/core/wire/plain_text.h"

#include <QRegularExpression>
#include <QUrl>

#include <algorithm>
#include <optional>

namespace conquer::net {
namespace {

constexpr QLatin1String radioPrefix("bluetooth:");
constexpr QLatin1String serverField("server=1");

/// Escapes only what would be read as something else, so that people can read and type it.
QString pathOf(QString room) {
    room.replace(u'%', QLatin1String("%25"))
        .replace(u'?', QLatin1String("%3F"))
        .replace(u'#', QLatin1String("%23"));
    return room.isEmpty() ? room : u'/' + room;
}

/// It may end in the name of an interface, as in fe80::1%wlan0.
bool isBareIpv6(const QString& text) {
    static const QRegularExpression form(QStringLiteral(R"(^([\da-fA-F.]*:[\da-fA-F:.]*)(%.*)?$)"));
    const QString address = form.match(text).captured(1);
    return !address.isEmpty() &&
           QUrl(inviteScheme + u'[' + address + u']', QUrl::StrictMode).isValid();
}

/// Four numbers of up to 255, with no leading zeros, which some would read as octal.
bool isDottedQuad(const QString& text) {
    const QStringList parts = text.split(u'.');
    return parts.size() == 4 && std::ranges::all_of(parts, [](const QString& part) {
               return part.toUInt() <= 255 && part == QString::number(part.toUInt());
           });
}

/// QUrl would fill in a mistyped "192.168.1" as 192.168.0.1, and that is somebody else.
bool isMistyped(const QString& host) {
    static const QRegularExpression numeric(QStringLiteral(R"(^[\d.]+$)"));
    return host.contains(numeric) && !isDottedQuad(host);
}

/// QUrl would also take quotes and emoji for a name, and so a sentence that has no spaces.
bool isPlainName(const QString& host) {
    static const QRegularExpression letters(QStringLiteral(R"(^[\p{L}\p{M}\w.-]+$)"));
    static const QRegularExpression ipv4InSentence(
        QStringLiteral(R"([^\w.-]\d+(\.\d+){3}|\d(\.\d+){3}\.?[^\w.-])"));
    return host.contains(letters) && !host.contains(ipv4InSentence) &&
           withPlainPunctuation(host) == host;
}

/// A host and any port. A server's key is remembered by its host, so each has one spelling.
std::optional<Address> readHostAndPort(const QString& text, quint16 portIfNone) {
    // People write the interface of a link-local address as the system does, and not as URLs do.
    static const QRegularExpression form(QStringLiteral(
        R"(^(?:\[([\da-fA-F:.]+)(%[\w.-]*\w)?\]|([^\[\]:/?#@%]*[^\[\]:/?#@%.])\.?)(:\d*)?$)"));
    const QRegularExpressionMatch match = form.match(isBareIpv6(text) ? u'[' + text + u']' : text);
    const QString name = match.captured(3);
    const QUrl url(inviteScheme + (name.isEmpty() ? u'[' + match.captured(1) + u']' : name) +
                       match.captured(4),
                   QUrl::StrictMode);
    QString host = url.host();
    if (!match.hasMatch() || !url.isValid() || host.isEmpty() || host.endsWith(u'.') ||
        url.port() == 0 || isMistyped(name) || isMistyped(host) ||
        (!name.isEmpty() && !isPlainName(name))) {
        return std::nullopt;
    }
    const QString mapped = host.section(u':', -1);
    if (host == QStringLiteral("::ffff:") + mapped && isDottedQuad(mapped)) {
        host = mapped;
    } else {
        // A name must be read back as it is written, whatever its Punycode stands for.
        host = isPlainName(host) ? host : url.host(QUrl::EncodeUnicode);
        host += match.captured(2);
    }
    return Address{host, static_cast<quint16>(url.port(portIfNone))};
}

bool namesRadio(const QString& text) {
    static const QRegularExpression onlyAPort(QStringLiteral(R"(^\w+:\d{1,5}(/|$))"));
    return text.startsWith(radioPrefix, Qt::CaseInsensitive) && !text.contains(onlyAPort);
}

/// After the prefix comes a device's address, or the id that Apple gives in its place.
Result<Address> readRadioAddress(const QString& text) {
    static const QRegularExpression form(
        QStringLiteral(R"(^((?:[\da-fA-F]{2}:){5}[\da-fA-F]{2}|[\da-fA-F-]{36})$)"));
    const QString device = text.mid(radioPrefix.size());
    if (!device.contains(form)) {
        return because(
            "“%1” is not a Bluetooth address. One looks like bluetooth:00:1A:7D:DA:71:13.",
            text.left(80).toStdString());
    }
    return Address{.host = {}, .device = device.toUpper()};
}

Address withRoom(Address address, const QString& encodedRoom) {
    address.room = plainName(QUrl::fromPercentEncoding(encodedRoom.toUtf8()));
    address.isServer = !address.room.isEmpty();
    return address;
}

Result<Address> readInvite(const InviteParts& parts, quint16 portIfNone) {
    std::optional<Address> address;
    if (!namesRadio(parts.place)) {
        address = readHostAndPort(parts.place, portIfNone);
    } else if (const Result<Address> radio = readRadioAddress(parts.place)) {
        address = *radio;
    }
    const QByteArray key = parseKey(parts.key);
    if (!address || key.isEmpty()) {
        return brokenInvite();
    }
    address->key = key;
    address->port = parts.port.value_or(address->port);
    if (address->device.isEmpty()) {
        address = withRoom(*address, parts.room);
        address->isServer = address->isServer || parts.isServer;
        for (const QString& other : parts.otherHosts) {
            const std::optional<Address> place = readHostAndPort(other, portIfNone);
            if (!place) {
                return brokenInvite();
            }
            address->otherHosts.append(place->host);
        }
    }
    address->pass = address->isServer ? QString() : parts.pass;
    return *address;
}

/// The room's name is left as it was typed, for the server to compare.
std::optional<Address> readPlaceAndRoom(const QString& text, quint16 portIfNone) {
    static const QRegularExpression slash(QStringLiteral("[/\uff0f]"));
    const qsizetype end = text.indexOf(slash);
    const QString place = withPlainPunctuation(text.left(end)).trimmed();
    const QString room = end < 0 ? QString() : text.mid(end + 1);
    const bool isOtherScheme = place.endsWith(u':') && room.startsWith(u'/');
    const std::optional<Address> address =
        isOtherScheme ? std::nullopt : readHostAndPort(place, portIfNone);
    return address ? std::optional(withRoom(*address, room)) : std::nullopt;
}

/// Finds an address between quotes or before punctuation, or an IPv4 address in a sentence.
std::optional<Address> readWrappedAddress(const QString& text, quint16 portIfNone) {
    static const QRegularExpression wrapping(
        QStringLiteral(R"(^(?:(?!\[)[\p{Ps}\p{Pi}\p{Pf}\p{So}"'`<*\s])+|[^\p{L}\p{N}\]]+$)"));
    static const QRegularExpression ipv4(
        QStringLiteral(R"((?<![\w./@%-])\d+(?:\.\d+){3}(?::\d+)?+(?!\w|[.:?/#%-]\w))"));
    // That may be a port or a second address, and leaving it out could lead to somebody else.
    static const QRegularExpression longNumber(QStringLiteral(R"(\d{4}|\d\.\d+\.\d)"));
    if (auto bare = readPlaceAndRoom(QString(text).remove(wrapping), portIfNone)) {
        return bare;
    }
    const QRegularExpressionMatch found = ipv4.match(text);
    if (!found.hasMatch() || text.left(found.capturedStart()).contains(longNumber) ||
        text.mid(found.capturedEnd()).contains(longNumber)) {
        return std::nullopt;
    }
    return readHostAndPort(found.captured(), portIfNone);
}

/// Takes what follows the scheme. Anything more than an address may be what is left of a key.
Result<Address> readKeylessLink(QString text, quint16 portIfNone) {
    const bool isServer = text.endsWith(u'?' + serverField);
    text.chop(isServer ? serverField.size() + 1 : 0);
    if (text.contains(u'?') || text.contains(u'#')) {
        return brokenInvite();
    }
    if (namesRadio(text)) {
        return readRadioAddress(text);
    }
    std::optional<Address> address = readPlaceAndRoom(text, portIfNone);
    if (!address) {
        return brokenInvite();
    }
    address->isServer = address->isServer || isServer;
    return *address;
}

} // namespace

Address Address::preferring(const QString& first) const {
    Address reordered = onlyAt(first);
    reordered.otherHosts = hosts();
    reordered.otherHosts.removeAll(first);
    return reordered;
}

Address Address::onlyAt(const QString& only) const {
    Address single = *this;
    single.host = only;
    single.otherHosts.clear();
    return single;
}

Address Address::withPage(const std::optional<std::string>& url) const {
    Address served = *this;
    if (url) {
        served.page = url->empty() ? "http://" + hostAndPort() : QString::fromStdString(*url);
    }
    return served;
}

QString Address::roomId() const {
    return QString::fromLatin1(key.toHex()) + pathOf(folded(room));
}

bool Address::fits(const Address& wanted) const {
    const bool isThere = wanted.key.isEmpty() ? hosts().contains(wanted.host) &&
                                                    port == wanted.port && device == wanted.device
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
    const bool isWholeServer = isServer && room.isEmpty();
    const QString place =
        inviteScheme + hostAndPort() +
        (room.isEmpty() ? QString() : u'/' + QString::fromLatin1(QUrl::toPercentEncoding(room)));
    if (key.isEmpty()) {
        return isWholeServer ? place + u'?' + serverField : place;
    }
    // The list of hosts is never last, so that no word after the invite is taken for a part of it.
    QStringList more;
    if (!otherHosts.isEmpty()) {
        more.append(QStringLiteral("also=") + otherHosts.join(u','));
    }
    if (isWholeServer || (isServer && !more.isEmpty())) {
        more.append(serverField);
    } else if (!pass.isEmpty()) {
        more.append(QStringLiteral("pass=") + pass);
    }
    const QString keyed = place + QStringLiteral("?key=") + spellKey(key);
    if (more.isEmpty()) {
        return keyed;
    }
    // A room's invite has no ampersand, so that a shell takes it without quotes.
    return isWholeServer ? keyed + u'&' + more.join(u'&') : keyed + u'#' + more.join(u'/');
}

QString Address::link() const {
    if (page.isEmpty()) {
        return {};
    }
    QString link =
        page + u'/' + QString::fromLatin1(QUrl::toPercentEncoding(room)) + "#key=" + spellKey(key);
    // Behind a proxy, the app calls another port than a browser does.
    if (QUrl(page).port(usualPort) != port) {
        link += "/port=" + QString::number(port);
    }
    if (isServer) {
        return room.isEmpty() ? link + u'/' + serverField : link;
    }
    return pass.isEmpty() ? link : link + "/pass=" + pass;
}

QString Address::shortLink() const {
    return page.isEmpty() ? QString() : page.section(QStringLiteral("://"), 1) + pathOf(room);
}

Result<Address> parseAddress(const QString& typed, quint16 portIfNone) {
    if (typed.size() > maxAddressTextLength) {
        return because("That text is longer than %1 characters. Paste only the invite.",
                       static_cast<int>(maxAddressTextLength));
    }
    const QString text = withPlainPunctuation(typed).trimmed();
    if (text.isEmpty()) {
        return because("Type the address that your friend's screen shows.");
    }
    if (mentionsInviteKey(typed)) {
        const Result<InviteParts> parts = findInvite(typed);
        return parts ? readInvite(*parts, portIfNone) : parts.reason();
    }
    if (text.startsWith(inviteScheme, Qt::CaseInsensitive)) {
        return readKeylessLink(text.mid(inviteScheme.size()), portIfNone);
    }
    // What a browser's bar shows, once the short address has been typed there.
    static const QRegularExpression pageWithPort(
        QStringLiteral(R"(^http://([^/?#]+:\d+(/[^/?#]*)?)$)"));
    if (const QRegularExpressionMatch page = pageWithPort.match(text); page.hasMatch()) {
        return readKeylessLink(page.captured(1), portIfNone);
    }
    if (namesRadio(text)) {
        return readRadioAddress(text);
    }
    if (const std::optional<Address> address = readPlaceAndRoom(typed, portIfNone)) {
        return *address;
    }
    if (text.contains(inviteScheme, Qt::CaseInsensitive)) {
        return brokenInvite();
    }
    if (const std::optional<Address> address = readWrappedAddress(text, portIfNone)) {
        return *address;
    }
    return because("“%1” is not an address. One looks like 192.168.1.20, or like "
                   "192.168.1.20:4000 with a port from 1 to 65535.",
                   text.simplified().left(80).toStdString());
}

Result<Address> parsePublicAddress(const QString& typed) {
    const std::optional<Address> address = readHostAndPort(withPlainPunctuation(typed), 0);
    if (!address || address->host == u"0.0.0.0" || address->host == u"::") {
        return because("--public-address takes a host name or an IP address, with a port if it is "
                       "another, such as club.example or 203.0.113.7:4000, and not “%1”.",
                       typed.left(80).toStdString());
    }
    return *address;
}

} // namespace conquer::net
