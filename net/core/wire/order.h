// What a guest asks a server to set up: a room of its own, or a place in a queue.
#pragma once

#include "net/core/wire/commands.h"

namespace conquer::net {

struct Order {
    /// Or `partyId`.
    std::string game;
    /// Joins the game's queue. The seats are then the server's to arrange.
    bool quick = false;
    /// Those of the match, without the defaults.
    std::vector<Choice> settings = {};
    int people = 2;
    std::vector<Level> bots = {};
    bool startsWhenFull = false;

    static void fields(auto& self, auto& field) {
        field(1, "game", self.game, {.size = 32});
        field(2, "quick", self.quick);
        field(3, "settings", self.settings, {.size = 32});
        field(4, "people", self.people, {.max = maxSeats});
        field(5, "bots", self.bots, {.size = maxSeats});
        field(6, "startsWhenFull", self.startsWhenFull);
    }
};

} // namespace conquer::net
