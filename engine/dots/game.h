// Dots, as the rest of the app knows it.
#pragma once

#include "engine/core/game.h"

namespace conquer::dots {

const Game& game();

} // namespace conquer::dots
