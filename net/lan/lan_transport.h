// The transport for Wi-Fi and every other IP network: TCP with UDP beside it, the page and its
// WebSocket for browsers, and rooms that are found by broadcast, multicast and DNS-SD.
#pragma once

#include "executor/executor.h"
#include "net/core/transport/transport.h"
#include "net/http/shared_skin.h"

namespace conquer::net {

/// Calls to the system's DNS-SD service can block, and so are made in a worker of the executor.
/// `publicAddress` is from `parsePublicAddress`, and comes first in a room's invite. Browser
/// guests are offered `skin`.
TransportFactory lanTransport(Executor& executor,
                              const std::optional<Address>& publicAddress = std::nullopt,
                              const std::shared_ptr<const http::SharedSkin>& skin = nullptr);

} // namespace conquer::net
