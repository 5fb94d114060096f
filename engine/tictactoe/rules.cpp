#include "engine/tictactoe/rules.h"

#include <algorithm>

namespace conquer::tictactoe {

std::optional<Three> winningLine(const Cells& cells) {
    constexpr std::array<Three, 8> lines{
        {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}}};
    for (const Three& line : lines) {
        const std::optional<Seat>& first = cells[line[0]];
        if (first && first == cells[line[1]] && first == cells[line[2]]) {
            return line;
        }
    }
    return std::nullopt;
}

Event start(const Setup& setup, Random& /*random*/) {
    // A head start is the first move in so many matches.
    const auto helped = std::ranges::find_if(
        setup.entrants, [&](const Entrant& entrant) { return entrant.headStart > setup.round; });
    return Began{.players = setup.players(),
                 .first = helped == setup.entrants.end()
                              ? setup.round % 2
                              : static_cast<Seat>(helped - setup.entrants.begin())};
}

Result<Events> rule(const State& state, Seat seat, const Action& action) {
    const Mark mark = std::get<Mark>(action);
    if (seat != state.turn) {
        return because("It is not your turn.");
    }
    if (state.cells[mark.cell()]) {
        return because("That square is taken.");
    }
    return Events{Marked{mark, seat}};
}

Events due(const State& state, Random& /*random*/) {
    if (const std::optional<Three> line = winningLine(state.cells)) {
        return {Ended{state.cells[line->front()], because("Three in a row.")}};
    }
    if (std::count(state.cells.begin(), state.cells.end(), std::nullopt) == 0) {
        return {Ended{std::nullopt, because("The board is full.")}};
    }
    const std::optional<Ended> ending = forfeit(state.table);
    return ending ? Events{*ending} : Events{};
}

void applyEvent(State& state, const Event& event) {
    if (const auto* began = std::get_if<Began>(&event)) {
        state.table.players = began->players;
        state.turn = began->first;
    } else if (const auto* marked = std::get_if<Marked>(&event)) {
        state.cells[marked->cell()] = marked->seat;
        state.turn = 1 - marked->seat;
    }
}

std::vector<int> scores(const State& state) {
    const std::optional<Seat> winner =
        state.table.ending ? state.table.ending->winner : std::nullopt;
    return {winner == 0 ? 1 : 0, winner == 1 ? 1 : 0};
}

std::optional<Tick> patience(const State& state, Seat seat) {
    return seat == state.turn ? std::optional(60 * ticksPerSecond) : std::nullopt;
}

} // namespace conquer::tictactoe
