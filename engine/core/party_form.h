// How a game is played in a party, where many tables play it at once until a bell. docs/party.md
// says how each figure is used.
#pragma once

#include "engine/core/settings.h"
#include "engine/core/table.h"

namespace conquer {

struct PartyForm {
    /// The size of a table. A game that leaves these out is in no party.
    int fewest = 0;
    int most = 0;
    /// The length of a round.
    int seconds = 120;
    /// A table that has finished plays another match if it has this many seconds left.
    int shortestRepeat = 20;
    /// Where they are not the defaults. Each of the game's rounds takes the next.
    std::vector<Settings> settings = {{}};
    /// For someone who trails by as much as counts. See Entrant::headStart.
    int fullHeadStart = 0;
    Reason (*describeHeadStart)(int headStart) = nullptr;
    /// A bot stands in for someone whose move has been awaited for this long.
    int idleSeconds = 15;
    /// Before each plan of a bot that would otherwise move at once, so that people can follow it.
    Tick botPause = 0;
};

/// Something that players have done in a match, for a party's award to whoever did it most.
struct Highlight {
    Reason title;
    std::vector<int> bySeat;
};

/// By seat, as a game's first event carries them. Unset if nobody has one.
using HeadStarts = std::optional<std::vector<int>>;
constexpr Limits headStartLimits{.max = 1000, .size = maxSeats, .sparse = true};

inline int headStartOf(const HeadStarts& headStarts, Seat seat) {
    return headStarts && seat < std::ssize(*headStarts) ? (*headStarts)[seat] : 0;
}

/// One figure for each seat, from a game's list of what belongs to each.
template <class Seats, class Figure>
Highlight highlightOf(const Reason& title, const Seats& seats, Figure figure) {
    Highlight highlight{title, {}};
    for (const auto& seat : seats) {
        highlight.bySeat.push_back(seat.*figure);
    }
    return highlight;
}

} // namespace conquer
