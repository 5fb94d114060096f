// Where a room is, as people type and read it.
#pragma once

#include "engine/core/reason.h"

#include <QList>
#include <QString>
#include <QStringList>

#include <optional>

namespace conquer::net {

/// Below the range that systems hand out for outgoing connections.
constexpr quint16 usualPort = 27460;

/// The transport that reaches an address with a `device`.
constexpr QLatin1String bluetoothName("bluetooth");

struct Address {
    QString host;
    quint16 port = usualPort;
    /// The host's public key, if it is known. No other host will then do.
    QByteArray key = {};
    /// The host is known to be a server, and this may be the name of one of its rooms.
    bool isServer = false;
    QString room = {};
    /// Set for a host that is reached by Bluetooth, in place of `host` and `port`.
    QString device = {};
    /// Where the same device is on its other networks, at the same port.
    QStringList otherHosts = {};
    /// What a player's room asks of a newcomer from afar. Only its invite has it.
    QString pass = {};
    /// The scheme, host and port at which browsers get the page. Empty if they do not.
    QString page = {};

    /// The host alone, as a server.
    Address server() const { return {host, port, key, true, {}, {}, otherHosts}; }
    /// `host`, and then the others.
    QStringList hosts() const { return QStringList{host} + otherHosts; }
    /// The same, with one of its hosts in first place.
    Address preferring(const QString& first) const;
    /// The same, with that host and no other.
    Address onlyAt(const QString& only) const;
    /// The same, with the page at that URL, or if it is empty at this host and port. Without one,
    /// nothing changes.
    Address withPage(const std::optional<std::string>& url) const;

    /// Tells rooms apart, however they are reached. It needs the key.
    QString roomId() const;
    /// Whether this is the room that was asked for, by key if `wanted` has one.
    bool fits(const Address& wanted) const;

    /// The usual port is left out.
    QString text() const;
    QString hostAndPort() const;
    /// With the port, and with the room if it has one.
    QString fullText() const;
    QString invite() const;
    /// The invite as a browser opens it, and what to type there instead. Each is empty without a
    /// `page`. All that is secret is in the fragment, which a browser does not send.
    QString link() const;
    QString shortLink() const;

    bool operator==(const Address&) const = default;
};

/// Takes a host name, an IPv4 or an IPv6 address, each with an optional port and /ROOM, or any text
/// that holds one invite or link. All the ways to spell one host give the same `host`.
Result<Address> parseAddress(const QString& typed, quint16 portIfNone = usualPort);

/// Where a router or a container makes this device reachable. The port is 0 if none is named.
Result<Address> parsePublicAddress(const QString& typed);

} // namespace conquer::net
