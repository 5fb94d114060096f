// conquer-cli servers.
#pragma once

#include "app/client/player_session.h"
#include "app/terminal/options.h"
#include "app/terminal/printer.h"

namespace conquer::terminal {

/// Gives the reason if it failed.
std::optional<Reason> runServers(const Options& options, client::PlayerSession& player,
                                 Printer& printer);

/// The failure's reason and, if one of the player's servers has another key, how to trust that.
Reason withKeyAdvice(const client::Failure& failure);

/// Waits until the profile's servers are as they are stored, and gives the reason if a change to
/// them could not be written.
std::optional<Reason> awaitServers(client::Profile& profile);

} // namespace conquer::terminal
