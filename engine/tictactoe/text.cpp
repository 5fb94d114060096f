#include "engine/tictactoe/text.h"

#include <algorithm>

namespace conquer::tictactoe {
namespace {

std::string letterOf(std::optional<Seat> seat) {
    return std::string(1, ".XO"[seat.value_or(-1) + 1]);
}

Ink inkOf(std::optional<Seat> seat) {
    return std::array{Ink::Quiet, Ink::Red, Ink::Blue}[seat.value_or(-1) + 1];
}

} // namespace

Result<Action> parse(const Words& words) {
    if (words.front() != "mark") {
        return because("“%1” is not a command. Type help for the list.", words.front());
    }
    const auto place = [&](std::size_t word) {
        const int number = words.size() == 3 ? parseNumber(words[word]).value_or(-1) : -1;
        return number < side ? number : -1;
    };
    if (place(1) < 0 || place(2) < 0) {
        return because("mark takes a column and a row, each from 0 to 2.");
    }
    return Action(Mark{place(1), place(2)});
}

std::string spellAction(const Action& action) {
    const Mark mark = std::get<Mark>(action);
    return "mark " + std::to_string(mark.x) + " " + std::to_string(mark.y);
}

Record report(const State& view) {
    Words rows(side);
    for (int cell = 0; cell < cellCount; ++cell) {
        rows[cell / side] += letterOf(view.cells[cell]);
    }
    return {{1, "board", toValue(rows)}, {2, "turn", toValue(view.turn)}};
}

Drawing draw(const State& view, Viewer viewer) {
    Drawing drawing;
    for (Seat seat = 0; seat < view.table.seats(); ++seat) {
        drawing.push_back(
            {{letterOf(seat) + "  ", inkOf(seat)},
             {view.table.nameOf(seat) + (viewer[seat] ? " (you)" : ""), Ink::Plain, seat},
             {seat == view.turn && !view.table.ending ? "  to play" : "", Ink::Yellow}});
    }
    drawing.emplace_back();
    drawing.push_back({{"    0   1   2", Ink::Quiet}});
    const Three line = winningLine(view.cells).value_or(Three{-1, -1, -1});
    for (int cell = 0; cell < cellCount; ++cell) {
        if (cell % side == 0) {
            drawing.push_back({{" " + std::to_string(cell / side), Ink::Quiet}});
        }
        const std::string letter = letterOf(view.cells[cell]);
        const bool isInLine = std::count(line.begin(), line.end(), cell) > 0;
        drawing.back().push_back(
            {isInLine ? " [" + letter + "]" : "  " + letter + " ", inkOf(view.cells[cell])});
    }
    return drawing;
}

std::string narrate(const State& after, const Event& event) {
    const auto* marked = std::get_if<Marked>(&event);
    return marked ? after.table.nameOf(marked->seat) + " marks " + std::to_string(marked->x) + " " +
                        std::to_string(marked->y) + "."
                  : "";
}

} // namespace conquer::tictactoe
