// The rooms and servers that can be found around this device, on all of its transports.
#pragma once

#include "net/core/transport/transport.h"

namespace conquer::net {

class NearbyRooms {
public:
    /// `changed` must not destroy this.
    NearbyRooms(const Catalog& catalog, const Transports& transports,
                const std::function<void()>& changed);

    /// A room is here once for each transport that finds it, in the order of the transports.
    QList<FoundRoom> ways() const;
    /// Each room is here once, by the first transport that finds it.
    QList<FoundRoom> rooms() const;

private:
    std::vector<std::unique_ptr<Finder>> _finders;
};

} // namespace conquer::net
