// What it takes to get back into a room after the app has been killed.
#pragma once

#include "net/core/link/address.h"

namespace conquer::net {

struct Ticket {
    /// With the host's key, so that the token goes to nobody else.
    Address address;
    std::string token;
    /// For the offer to rejoin.
    std::string game;
    std::string host;
    std::string name;

    bool operator==(const Ticket&) const = default;
};

} // namespace conquer::net
