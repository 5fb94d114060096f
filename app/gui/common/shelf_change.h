// What an edit has made of a player's levels or decks, for everything that shows or uses them.
#pragma once

#include "engine/core/collection.h"

namespace conquer::gui {

struct ShelfChange {
    const Collection* collection = nullptr;
    /// All of the player's own, afterwards.
    std::vector<Item> own = {};
    /// Those that were written, as they are now kept.
    std::vector<Item> written = {};
    /// The name that has gone, by renaming or deleting.
    std::string gone = {};
    std::vector<Reason> remarks = {};
};

} // namespace conquer::gui
