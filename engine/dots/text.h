// Dots in words: typed lines, the `state` line, and the board as a terminal draws it.
#pragma once

#include "engine/core/game.h"
#include "engine/dots/actions.h"
#include "engine/dots/events.h"

namespace conquer::dots {

std::vector<Usage> usage();
Result<Action> parse(const Words& words);
std::string spellAction(const Action& action);
Record report(const State& view);
Drawing draw(const State& view, Viewer viewer);
std::string narrate(const State& after, const Event& event);

} // namespace conquer::dots
