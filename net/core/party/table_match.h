// One match at a party's table: what it is started with, and what the party learns from it.
#pragma once

#include "engine/core/stand_ins.h"
#include "net/core/wire/character.h"

namespace conquer::net {

struct TableMatch {
    const Game* game = nullptr;
    /// It has a bell. Each entrant has the game's default for what they bring.
    Setup setup;
    /// They take the last seats.
    std::vector<Level> bots = {};
    /// By seat, as far as the seats are members'.
    std::vector<std::optional<Character>> characters = {};
    bool isTryOut = false;
    /// The seats that have a stand-in from the start.
    Viewer idle = {};

    int people() const { return static_cast<int>(setup.entrants.size() - bots.size()); }
    Tick countdown() const { return numberIn(setup.settings, "countdown") * ticksPerSecond; }
    /// Ends a match that has reached its bell.
    void ringBell(Match& match) const;
};

struct TableOutcome {
    /// By seat, and higher for a better place. Empty if the match counts for nobody.
    std::vector<int> measures = {};
    std::vector<int> scores = {};
    std::vector<Highlight> highlights = {};
    /// By seat, for the people.
    std::vector<Attendance> attendance = {};
    Tick length = 0;
    Viewer resigned = {};
};

/// Of a match that has ended.
TableOutcome outcomeOf(const Match& match, std::vector<Attendance> attendance);

/// How far apart the best two are, in thousandths of what the best has. Less is closer.
int leadIn(const Match& match);

} // namespace conquer::net
