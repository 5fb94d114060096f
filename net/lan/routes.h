// Works out the IP addresses to dial for one host: those of its name, or a link-local one on each
// of this device's links.
#pragma once

#include "net/core/transport/transport.h"

namespace conquer::net {

/// See Transport::findRoutes.
void findIpRoutes(const Address& address, QObject* owner, const Transport::FoundRoutes& found);

} // namespace conquer::net
