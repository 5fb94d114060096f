// An address for a person to read.
#pragma once

#include "net/core/link/address.h"
#include "net/core/wire/isolation.h"

namespace conquer::net {

/// Its text with the room's name isolated. `parseAddress` reads that back as the same address.
inline QString isolatedText(Address address) {
    address.room = isolated(address.room);
    return address.text();
}

inline QString isolatedShortLink(Address address) {
    address.room = isolated(address.room);
    return address.shortLink();
}

} // namespace conquer::net
