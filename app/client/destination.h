// A room on another device or on a server, as the player has asked for it.
#pragma once

#include "net/core/guest/ticket.h"

#include <optional>

namespace conquer::client {

struct Destination {
    net::Address address;
    /// What to call it, if that is known: the name of the host, of a server's room, or of the
    /// server.
    std::string name = {};
    /// The name of the server that the room is on, if it is known.
    std::string serverName = {};
    /// The room is known to have a code, so there is no point in connecting without one.
    bool hasCode = false;
    /// A seat there that the player was told they would get back, whatever name it was under.
    std::optional<net::Ticket> ticket = std::nullopt;
};

} // namespace conquer::client
