// conquer-cli find.
#pragma once

#include "app/terminal/options.h"
#include "app/terminal/printer.h"
#include "net/core/session/session.h"

namespace conquer::terminal {

/// Prints each room and server once, as it is found.
void findRooms(const Options& options, net::Session& session, Printer& printer);

} // namespace conquer::terminal
