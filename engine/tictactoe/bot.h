// Easy plays at random, medium takes a win or blocks one, and hard plays perfectly.
#pragma once

#include "engine/tictactoe/rules.h"

namespace conquer::tictactoe {

/// The cells that a bot of this level thinks equally good for the player whose turn it is.
std::vector<int> bestCells(const State& state, Level level);

PlanOf<Action> think(const State& view, Seat seat, Level level, Random& random);

} // namespace conquer::tictactoe
