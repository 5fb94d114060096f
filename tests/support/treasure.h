// Treasure, a game for tests. It has all that Dots lacks: motion, a secret, late joining, undo, a
// gesture and a setting for each seat. Players run along a line, and each digs for a treasure that
// only they can see. The first to find three wins.
#pragma once

#include "engine/core/game.h"

namespace conquer::treasure {

struct Runner {
    int x = 0;
    int heading = 0;
    int found = 0;
    /// Secret, as is the seat's own setting.
    std::optional<int> spot;
    int charm = 0;

    static void fields(auto& self, auto& field) {
        field(1, "x", self.x);
        field(2, "heading", self.heading, {.min = -1, .max = 1});
        field(3, "found", self.found);
        field(4, "spot", self.spot);
        field(5, "charm", self.charm);
    }
};

struct State {
    Table table;
    std::vector<Runner> runners;

    static void fields(auto& self, auto& field) {
        field(1, "table", self.table);
        field(2, "runners", self.runners);
    }
    void check() const {
        require(std::ssize(runners) == table.seats(), "each seat needs a runner");
    }
};

const Game& game();

/// The real games, and this one.
const Catalog& catalogWithTreasure();

} // namespace conquer::treasure
