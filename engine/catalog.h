// The games that this build offers.
#pragma once

#include "engine/core/game.h"

namespace conquer {

const Catalog& catalog();

} // namespace conquer
