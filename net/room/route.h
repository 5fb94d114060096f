// The way to a room on the network. The first connection settles the host's key, and if the host
// is then lost, it is also looked for at other addresses.
#pragma once

#include "net/discovery/finder.h"
#include "net/link/link.h"

namespace conquer::net {

class Route : public QObject {
public:
    Route(const Catalog& catalog, Address address)
        : _catalog(catalog), _address(std::move(address)) {}

    /// Where the host was last reached, with its key.
    const Address& address() const { return _address; }
    std::unique_ptr<Link> dial();

private:
    const Catalog& _catalog;
    Address _address;
    /// Since the host was last reached.
    int _attempts = 0;
    std::optional<Finder> _finder;
};

} // namespace conquer::net
