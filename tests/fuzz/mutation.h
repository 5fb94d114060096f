// Changes one place in a tree of values.
#pragma once

#include "engine/core/value.h"

namespace conquer::fuzz {

void mutate(Value& tree, unsigned seed);

} // namespace conquer::fuzz
