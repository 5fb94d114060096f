// What a player of Dots can do.
#pragma once

#include "engine/dots/board.h"

namespace conquer::dots {

/// A cell that is pointed at. The board may fall while the action is on its way, so a screen or a
/// bot also names the dot that it meant, and the action is refused if another is there.
struct Aim {
    Cell cell;
    std::optional<int> dot;

    static void fields(auto& self, auto& field) {
        field(1, "cell", self.cell);
        field(2, "dot", self.dot);
    }
};

struct Down : Aim {
    static constexpr Word kind{1, "down"};
};

struct Move : Aim {
    static constexpr Word kind{2, "move"};
};

struct Up {
    static constexpr Word kind{3, "up"};
    static void fields(auto& /*self*/, auto& /*field*/) {}
};

/// Lets a chain go without clearing it.
struct Drop {
    static constexpr Word kind{4, "drop"};
    static void fields(auto& /*self*/, auto& /*field*/) {}
};

/// Down, moves and up as one action, which happens whole or not at all.
struct Link {
    static constexpr Word kind{5, "link"};
    static constexpr std::size_t maxSteps = 256;
    std::vector<Cell> cells;

    static void fields(auto& self, auto& field) {
        field(1, "cells", self.cells, {.size = maxSteps});
    }
};

using Action = std::variant<Down, Move, Up, Drop, Link>;

} // namespace conquer::dots
