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

    /// The usual port is left out.
    QString text() const;
    QString invite() const;
};

/// Takes a host name, an IPv4 or an IPv6 address, each with an optional port, or an invite.
Result<Address> parseAddress(const QString& typed);

/// This device's addresses, the likeliest to work for a friend first. Never empty.
QList<Address> ownAddresses(quint16 port);

} // namespace conquer::net
