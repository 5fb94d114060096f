// conquer-cli servers.
#pragma once

#include "app/terminal/options.h"
#include "app/terminal/printer.h"
#include "net/core/session/session.h"

namespace conquer::terminal {

/// Gives the reason if it failed.
std::optional<Reason> runServers(const Options& options, net::Session& session, Printer& printer);

/// Follows the news that a server's key has changed, if it is one of the player's own.
Reason howToTrust(const net::Address& server);

} // namespace conquer::terminal
