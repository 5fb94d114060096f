#include "net/core/transport/transport.h"

#include <algorithm>

namespace conquer::net {

Transport* transportTo(const Transports& transports, const Address& address) {
    const auto found = std::ranges::find_if(
        transports, [&](const Transport* transport) { return transport->reaches(address); });
    return found == transports.end() ? nullptr : *found;
}

} // namespace conquer::net
