// Why a player is not in the room that they asked for, or is no longer, and what they can do.
#pragma once

#include "net/core/link/address.h"

#include <optional>

namespace conquer::client {

enum class Remedy {
    None,
    TryAgain,
    EnterCode,
    /// The room has no free seat.
    Watch,
    /// The server is full.
    TryLater,
    /// The server already has a room of that name.
    OtherName,
    /// The address is that of a server, and names no room on it.
    AddServer,
    /// One of the player's servers has another key than the one that is remembered.
    CheckKey
};

struct Failure {
    Reason reason;
    Remedy remedy = Remedy::TryAgain;
    /// Set if the failure has shown more about the server than its address said.
    std::optional<net::Address> server = std::nullopt;
    /// It is what ended the match, if the last update shows that as over.
    bool endedMatch = false;
    /// The player was in the room, and was out of touch with it for too long.
    bool wasAway = false;
};

} // namespace conquer::client
