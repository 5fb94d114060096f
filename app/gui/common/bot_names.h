// Names for bots that have to be told apart in very little space.
#pragma once

#include "engine/core/text.h"

namespace conquer::gui {

/// As many as are asked for, or as there are, leaving out those that are taken.
Words shortBotNames(std::size_t count, const Words& taken = {});

} // namespace conquer::gui
