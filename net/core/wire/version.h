// The version of the protocol.
#pragma once

namespace conquer::net {

/// Raised only for a change that skipping unknown fields and kinds cannot bridge.
constexpr int protocolVersion = 1;

} // namespace conquer::net
