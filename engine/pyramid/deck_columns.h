// The columns of a deck that was saved from a spreadsheet, as its header row names them.
#pragma once

#include "engine/core/collection.h"

namespace conquer::pyramid {

class DeckColumns {
public:
    /// For a row with a column for the card and one for the count, such as "Qty,Name,Cost".
    static std::optional<DeckColumns> namedIn(const SourceLine& header);

    /// The row as a line such as "Asp, 3". Nothing if it is not a row of this table.
    std::optional<std::string> lineFor(const SourceLine& row) const;

private:
    Words cellsOf(const SourceLine& row) const;

    char _separator = ',';
    std::size_t _name = 0;
    std::size_t _count = 0;
};

} // namespace conquer::pyramid
