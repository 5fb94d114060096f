// Gives Pyramid as a Game, for the catalog.
#pragma once

#include "engine/core/game.h"

namespace conquer::pyramid {

const Game& game();

} // namespace conquer::pyramid
