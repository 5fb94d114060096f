// conquer-cli history: the stored matches, deleting one, and clearing the old ones.
#pragma once

#include "app/terminal/options.h"
#include "app/terminal/printer.h"

namespace conquer::terminal {

/// Gives the reason if it failed.
std::optional<Reason> showHistory(const Options& options, const Catalog& catalog, Printer& printer);

} // namespace conquer::terminal
