// What --bluetooth and --adapter do.
#pragma once

#include "app/terminal/options.h"
#include "app/terminal/printer.h"
#include "net/core/session/session.h"

namespace conquer::terminal {

/// Switches Bluetooth on, and prints any trouble with it from then on. Call it once at most.
void useBluetooth(const Options& options, net::Session& session, Printer& printer);

} // namespace conquer::terminal
