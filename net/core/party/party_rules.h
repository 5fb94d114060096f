// What the leader of a party can choose, and the schedule of games that follows from it.
#pragma once

#include "engine/core/game.h"

namespace conquer::net {

constexpr Tick tryOutLength = 10 * ticksPerSecond;
constexpr Tick playOffLength = 30 * ticksPerSecond;
/// A table's result stays in view for this long.
constexpr Tick resultPause = 5 * ticksPerSecond / 2;

struct PartyRules {
    /// The game of each round. It is never empty.
    std::vector<const Game*> schedule;
    /// Of a round, or 0 for each game's own.
    int seconds = 0;
    Tick breakLength = 0;
    /// 0, or at least 2.
    int teams = 0;
    bool hasHandicap = true;
    bool hasTryOuts = true;

    int rounds() const { return static_cast<int>(schedule.size()); }
    /// Rounds count from 1.
    const Game& gameOf(int round) const { return *schedule.at(round - 1); }
    Tick lengthOf(const Game& game) const;
    /// How many times its points count.
    int weightOf(int round) const { return round > 1 && round == rounds() ? 2 : 1; }
    /// The one of its games that is quickest to part so many.
    const Game& playOffGame(int players) const;
    /// Roughly, with the breaks.
    int minutes() const;

    bool operator==(const PartyRules&) const = default;
};

std::vector<Setting> partySettings();

/// From resolved settings. Gives the reason if they name a game that cannot be in a party.
Result<PartyRules> readPartyRules(const Catalog& catalog, const Settings& settings);

} // namespace conquer::net
