// Another program's file format that can be read as one game's levels or decks.
#pragma once

#include "engine/core/collection.h"

#include <QString>

namespace conquer::store {

struct ForeignFormat {
    /// That of the Collection which takes it, and what to say if it is given to another.
    std::string setting;
    Reason misplaced;
    bool (*matches)(const QString& text) = nullptr;
    /// Gives the collection's own text.
    Result<Source> (*read)(const QString& text) = nullptr;
};

} // namespace conquer::store
