// The state, the one action, the events and the rules. Seat 0 is X and seat 1 is O.
#pragma once

#include "engine/core/game.h"

namespace conquer::tictactoe {

constexpr int rulesVersion = 1;
constexpr int side = 3;
constexpr int cellCount = side * side;

/// Row by row from the top: the seat that has marked each cell.
using Cells = std::vector<std::optional<Seat>>;
using Three = std::array<int, side>;

struct State {
    Table table;
    Cells cells = Cells(cellCount);
    Seat turn = 0;

    static void fields(auto& self, auto& field) {
        field(1, "table", self.table);
        field(2, "cells", self.cells, {.max = 1});
        field(3, "turn", self.turn, {.max = 1});
    }
    void check() const {
        require(cells.size() == cellCount && table.seats() == 2, "that is no game of tic-tac-toe");
    }
};

struct Mark {
    static constexpr Word kind{1, "mark"};
    int x = 0;
    int y = 0;

    static Mark at(int cell) { return {cell % side, cell / side}; }
    int cell() const { return (y * side) + x; }

    static void fields(auto& self, auto& field) {
        field(1, "x", self.x, {.max = side - 1});
        field(2, "y", self.y, {.max = side - 1});
    }
};

using Action = std::variant<Mark>;

struct Began {
    static constexpr Word kind{10, "began"};
    int rules = rulesVersion;
    std::vector<Player> players;
    Seat first = 0;

    static void fields(auto& self, auto& field) {
        field(1, "rules", self.rules, {.min = 1, .max = rulesVersion});
        field(2, "players", self.players, {.size = 2});
        field(3, "first", self.first, {.max = 1});
    }
};

struct Marked : Mark {
    static constexpr Word kind{11, "marked"};
    Seat seat = 0;

    static void fields(auto& self, auto& field) {
        Mark::fields(self, field);
        field(3, "seat", self.seat, {.max = 1});
    }
};

using Event = EventOf<Began, Marked>;
using Events = std::vector<Event>;

/// The cells of a row, column or diagonal that one player holds.
std::optional<Three> winningLine(const Cells& cells);

Event start(const Setup& setup, Random& random);
Result<Events> rule(const State& state, Seat seat, const Action& action);
Events due(const State& state, Random& random);
void applyEvent(State& state, const Event& event);
std::vector<int> scores(const State& state);
std::optional<Tick> patience(const State& state, Seat seat);

} // namespace conquer::tictactoe
