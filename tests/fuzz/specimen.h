// Real matches to take seeds from, and all that the programs do with a state that they accept.
#pragma once

#include "engine/core/log.h"

namespace conquer::fuzz {

/// A stretch of a match between bots.
struct Specimen {
    const Game* game = nullptr;
    State before;
    std::vector<Entry> entries = {};
    /// What seat 0 would do from there.
    std::vector<Action> actions = {};
};

/// For each game: from the blank state, from several moments later, and up to the end.
const std::vector<Specimen>& specimens();

/// Shows the state in every way, and predicts a bot's moves on it, as a guest would.
void useAsGuest(const Game& game, const State& state);
/// Lets bots play on from it for a while. Throws Malformed if it leads to a state that cannot be.
void playOn(const Game& game, const Setup& setup, const State* resumed = nullptr);

} // namespace conquer::fuzz
