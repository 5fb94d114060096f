// A room on another device or on a server, as the player has asked for it.
#pragma once

#include "net/core/guest/ticket.h"

#include <optional>

namespace conquer::client {

struct Destination {
    net::Address address;
    /// The host's name, or the room's on a server, if it is known.
    std::string name = {};
    /// The name of the server that the room is on, if it is known.
    std::string serverName = {};
    /// The room is known to have a code, so there is no point in connecting without one.
    bool hasCode = false;
    /// A seat there that the player was told they would get back, whatever name it was under.
    std::optional<net::Ticket> ticket = std::nullopt;
};

} // namespace conquer::client
