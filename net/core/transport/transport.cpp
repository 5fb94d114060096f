#include "net/core/transport/transport.h"

#include <algorithm>

namespace conquer::net {

Transport* transportTo(const Transports& transports, const Address& address) {
    const auto found = std::ranges::find_if(
        transports, [&](const Transport* transport) { return transport->reaches(address); });
    return found == transports.end() ? nullptr : *found;
}

Abilities abilitiesOf(const Transports& transports) {
    Abilities abilities;
    for (const Transport* transport : transports) {
        transport->addAbilities(abilities);
    }
    return abilities;
}

} // namespace conquer::net
