// Checks a server's address against the keys that the player has remembered before it is dialled,
// and remembers its key afterwards.
#pragma once

#include "app/client/failure.h"
#include "app/client/profile.h"
#include "app/store/servers.h"

#include <optional>

namespace conquer::client {

/// Gives the failure if the address has a key, and another is remembered for any of its hosts.
std::optional<Failure> refuseChangedKey(const store::Servers& servers, const net::Address& address);

/// With the key that is remembered for it, if it has none of its own.
net::Address withRememberedKey(const store::Servers& servers, const net::Address& address);

/// The failure for a server that has answered with another key than was expected.
Failure otherKeyAt(const store::Servers& servers, const net::Address& address,
                   const Reason& reason);

/// The server at the first of the address's hosts for which a key is remembered.
std::optional<net::Address> rememberedAt(const store::Servers& servers,
                                         const net::Address& address);

/// Remembers the key that a server has proved, at the host that answered. Gives a sentence for the
/// player if it cannot. See store::Servers::pin for `wasKeyGiven`.
std::optional<Reason> rememberServer(Profile& profile, const store::KnownServer& reached,
                                     bool wasKeyGiven);

} // namespace conquer::client
