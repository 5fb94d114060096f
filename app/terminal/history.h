// conquer-cli history: the stored matches, and deleting one.
#pragma once

#include "app/terminal/options.h"
#include "app/terminal/printer.h"

namespace conquer::terminal {

/// Gives the reason if it failed.
std::optional<Reason> showHistory(const Options& options, const Catalog& catalog, Printer& printer);

} // namespace conquer::terminal
