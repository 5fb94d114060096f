// Chooses which of this device's addresses to tell guests, and in what order. It goes by what each
// interface is and by where guests have been heard, since names differ from system to system.
#pragma once

#include "net/core/link/address.h"
#include "net/lan/local_address.h"

#include <QSet>

namespace conquer::net {

/// For all the hosts of an invite. With the rest of it, that fits a QR code of 53 squares a side.
constexpr qsizetype maxInviteHostsLength = 130;

/// The likeliest to have a friend on its network first, and loopback last. `withGuests` are the
/// indexes of the interfaces on which other devices have looked for rooms or called.
QList<LocalAddress> ranked(const QList<LocalAddress>& own, const QSet<int>& withGuests = {});

/// Those of the ranked addresses that are worth typing. The first has all that an invite carries as
/// its other hosts. Never empty.
QList<Address> addressesToOffer(const QList<LocalAddress>& best, quint16 port);

} // namespace conquer::net
