// A room that was found nearby.
#pragma once

#include "net/discovery/advert.h"
#include "net/link/address.h"

namespace conquer::net {

struct Sighting {
    /// Its name and game are plain text.
    Advert advert;
    /// With the room's key.
    Address address;
    /// Who must update their app before this one can join.
    std::optional<Reason> obstacle;

    bool operator==(const Sighting&) const = default;
};

} // namespace conquer::net
