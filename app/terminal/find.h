// conquer-cli find.
#pragma once

#include "app/client/player_session.h"
#include "app/terminal/options.h"
#include "app/terminal/printer.h"

namespace conquer::terminal {

/// Prints each room and server once, as it is found. Gives the reason if the server that was named
/// has another key than it should.
std::optional<Reason> findRooms(const Options& options, client::PlayerSession& player,
                                Printer& printer);

} // namespace conquer::terminal
