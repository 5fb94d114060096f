// What it does to a match when somebody is taken out of it against their will, or when its host
// goes. The rules are the same for every game, and need no event that a game does not already have.
#pragma once

#include "engine/core/match.h"

namespace conquer {

/// Whether `seat` stands worse than `other`, by the game's own measure.
bool isBehind(const Match& match, Seat seat, Seat other);

/// Whether no seat that is still playing stands better than this one.
bool isLevelOrAhead(const Game& game, const State& state, Seat seat);

/// Call it just before `removed` leaves. Nobody loses by being removed, so a match that their going
/// would decide is void. But a remover who is behind them forfeits.
void ruleOnRemoval(Match& match, Seat removed, std::optional<Seat> remover);

/// The host's own players forfeit. The match cannot go on without its host, so it ends as it
/// stands.
void ruleOnHostLeaving(Match& match, const std::vector<Seat>& hostSeats);

/// Ends it as it stands, which the game's own measure decides.
void endAsItStands(Match& match, const Reason& why);

/// These seats have run out of time together.
void ruleOnTimeout(Match& match, const std::vector<Seat>& late);

} // namespace conquer
