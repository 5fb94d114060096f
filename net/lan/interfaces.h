// Lists the network interfaces that this process may use.
#pragma once

#include "engine/core/reason.h"

#include <QNetworkInterface>

#include <optional>

namespace conquer::net {

/// Keeps this process to the named interfaces, in place of any that CONQUER_INTERFACE lists. Call
/// it before there are other threads. Gives the reason if one of them does not exist.
std::optional<Reason> limitToInterfaces(const QStringList& names);

/// Those that are up.
QList<QNetworkInterface> usableInterfaces();

} // namespace conquer::net
