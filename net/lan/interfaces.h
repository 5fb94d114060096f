// Lists this device's network interfaces and addresses, the likeliest to lead to a friend first.
#pragma once

#include "net/core/link/address.h"

#include <QNetworkInterface>

#include <optional>

namespace conquer::net {

/// Keeps this process to the named interfaces, in place of any that CONQUER_INTERFACE lists. Call
/// it before there are other threads. Gives the reason if one of them does not exist.
std::optional<Reason> limitToInterfaces(const QStringList& names);

/// Those that are up, with the likeliest to have a friend on it first and loopback last.
QList<QNetworkInterface> usableInterfaces();

/// This device's addresses, in the same order. Never empty.
QList<Address> ownAddresses(quint16 port, const QByteArray& key);

} // namespace conquer::net
