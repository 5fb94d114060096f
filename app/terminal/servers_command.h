// conquer-cli servers.
#pragma once

#include "app/client/player_session.h"
#include "app/terminal/options.h"
#include "app/terminal/printer.h"

namespace conquer::terminal {

/// Gives the reason if it failed.
std::optional<Reason> runServers(const Options& options, client::PlayerSession& player,
                                 Printer& printer);

/// Follows the news that a server's key has changed, if it is one of the player's own.
Reason howToTrust(const net::Address& server);

/// Waits until the profile's servers are as they are stored, and gives the reason if a change to
/// them could not be written.
std::optional<Reason> awaitServers(client::Profile& profile);

} // namespace conquer::terminal
