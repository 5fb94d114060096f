// Lays out what the terminal prints outside a match: the history, a simulation's summary, a level
// or deck, and a trace's timings.
#pragma once

#include "app/terminal/printer.h"

namespace conquer::terminal {

Drawing drawHistory(const History& history);
Drawing drawSummary(const Summary& summary);
Drawing drawSummary(const PartySummary& summary);
Drawing drawItem(const Collection& collection, const Item& item, bool inFull);
Drawing drawTimings(const std::vector<Timing>& timings);

} // namespace conquer::terminal
