// A browser's only transport: a WebSocket to the host that served the page, or to a later host of
// its room. The host's key shows whether it is the one that was meant.
#pragma once

#include "net/core/transport/transport.h"

namespace conquer::browser {

net::TransportFactory pageTransport();

/// That of the pages of the room's host. Empty if this page is one of them.
QString otherOriginOf(const net::Address& address);

} // namespace conquer::browser
