// Tic-tac-toe as typed lines, and as a terminal shows it.
#pragma once

#include "engine/tictactoe/rules.h"

namespace conquer::tictactoe {

Result<Action> parse(const Words& words);
std::string spellAction(const Action& action);
Record report(const State& view);
Drawing draw(const State& view, Viewer viewer);
std::string narrate(const State& after, const Event& event);

} // namespace conquer::tictactoe
