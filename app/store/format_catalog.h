// Lists the other programs' files that can be read as levels or decks.
#pragma once

#include "app/store/foreign/foreign_format.h"

namespace conquer::store {

std::vector<ForeignFormat> foreignFormats();

} // namespace conquer::store
