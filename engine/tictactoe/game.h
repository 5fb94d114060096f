// Tic-tac-toe, as the catalog knows it.
#pragma once

#include "engine/core/game.h"

namespace conquer::tictactoe {

const Game& game();

} // namespace conquer::tictactoe
