// A room or a server that was found, nearby or in a listing.
#pragma once

#include "net/core/link/address.h"
#include "net/core/wire/messages.h"

namespace conquer::net {

struct FoundRoom {
    /// Its names and game are plain text.
    Advert advert;
    /// With the host's key.
    Address address;
    /// Who must update their app before this one can join.
    std::optional<Reason> obstacle;
    /// The name of the server that it is on, if it is on one.
    std::string server = {};

    bool operator==(const FoundRoom&) const = default;
};

/// Makes a stranger's advert fit to show.
FoundRoom foundRoomFrom(const Catalog& catalog, Advert advert, const Address& address);

struct FoundServer {
    /// With its key, once that is known.
    Address address;
    /// Plain text. Empty until it has answered.
    std::string name = {};
    bool isReached = false;
    /// Why it is not, unless the first attempt is still under way.
    std::optional<Reason> problem = std::nullopt;
    /// What answers at that address does not have the key that was expected.
    bool hasOtherKey = false;
    /// It was heard nearby, and is not one of the player's own.
    bool isAnnounced = false;

    bool operator==(const FoundServer&) const = default;
};

} // namespace conquer::net
