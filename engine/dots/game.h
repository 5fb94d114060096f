// Gives Dots as a Game, for the catalog.
#pragma once

#include "engine/core/game.h"

namespace conquer::dots {

const Game& game();

} // namespace conquer::dots
