// A match of Dots that a test types into.
#pragma once

#include "engine/core/match.h"
#include "engine/dots/game.h"
#include "engine/dots/rules.h"
#include "tests/support/setup.h"

namespace conquer::test {

class Play {
public:
    Play(int seats, std::string_view settings, int seed = 1)
        : match(dots::game(), setupOf(dots::game(), seats, settings), Seed::fromNumber(seed)) {
        match.advance(0);
    }

    /// Takes moves separated by commas. Gives the first refusal, or nothing.
    std::string type(Seat seat, std::string_view lines) {
        for (const std::string& line : split(lines, ",")) {
            if (const auto refusal = match.act({seat, 0}, actionOf(dots::game(), line))) {
                return spell(*refusal);
            }
        }
        return "";
    }

    void wait(Tick ticks) { match.advance(match.table().tick + ticks); }
    const dots::State& state() const { return match.state().as<dots::State>(); }
    const dots::Hand& hand(Seat seat) const { return state().hands[seat]; }
    int chainLength(Seat seat) const { return static_cast<int>(hand(seat).chain.cells.size()); }
    std::vector<int> scores() const { return dots::scores(state()); }
    std::string row(int y) const { return dots::spellRows(state().board)[y]; }
    const std::optional<Ended>& ending() const { return match.table().ending; }

    /// Clears any two dots.
    void clearAPair(Seat seat) {
        for (int index = 0; index < state().board.size(); ++index) {
            const dots::Cell cell = state().board.cellAt(index);
            for (const dots::Cell other : dots::neighboursOf(cell)) {
                if (!match.act({seat, 0}, Action::of(dots::Action(dots::Link{{cell, other}})))) {
                    return;
                }
            }
        }
    }

    Match match;
};

} // namespace conquer::test
