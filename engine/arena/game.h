// Gives Arena as a Game, for the catalog.
#pragma once

#include "engine/core/game.h"

namespace conquer::arena {

const Game& game();

} // namespace conquer::arena
