// Easy plays at random, medium takes a win or blocks one, and hard plays perfectly.
#pragma once

#include "engine/tictactoe/rules.h"

namespace conquer::tictactoe {

/// The cells that a bot of this level thinks equally good for the player whose turn it is.
std::vector<int> bestCells(const State& state, Level level);

/// By seat: 1 for a player who can force a win from here, and otherwise 0.
std::vector<int> standing(const State& state);

PlanOf<Action> think(const State& view, Seat seat, Level level, Random& random);

} // namespace conquer::tictactoe
