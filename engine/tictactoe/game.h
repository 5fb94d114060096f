// Gives tic-tac-toe as a Game, for the catalog.
#pragma once

#include "engine/core/game.h"

namespace conquer::tictactoe {

const Game& game();

} // namespace conquer::tictactoe
