// Where a room is, as people type and read it.
#pragma once

#include "engine/core/reason.h"

#include <QList>
#include <QString>

namespace conquer::net {

/// Below the range that systems hand out for outgoing connections.
constexpr quint16 usualPort = 27460;

struct Address {
    QString host;
    quint16 port = usualPort;
    /// The host's public key, if it is known. No other host will then do.
    QByteArray key = {};

    /// The usual port is left out.
    QString text() const;
    QString hostAndPort() const;
    QString invite() const;

    bool operator==(const Address&) const = default;
};

/// Takes a host name, an IPv4 or an IPv6 address, each with an optional port, or an invite.
Result<Address> parseAddress(const QString& typed);

} // namespace conquer::net
