// Gives Bubbles as a Game, for the catalog.
#pragma once

#include "engine/core/game.h"

namespace conquer::bubbles {

const Game& game();

} // namespace conquer::bubbles
