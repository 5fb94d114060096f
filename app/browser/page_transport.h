// A browser's only transport: a WebSocket to the host that served the page. Whatever address is
// dialled, that is where it leads, and the host's key shows whether it is the one that was meant.
#pragma once

#include "net/core/transport/transport.h"

namespace conquer::browser {

net::TransportFactory pageTransport();

} // namespace conquer::browser
