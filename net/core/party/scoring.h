// Turns what happens at a party's tables into its members' points.
#pragma once

#include "net/core/party/party_state.h"
#include "net/core/party/table_match.h"

namespace conquer::net {

/// Adds a match that counts to its table, and to its players' highlights.
void countMatch(PartyTable& table, std::vector<Member>& members, const TableOutcome& outcome);

/// Gives the points for the round that the tables have played. Without tables, nobody gets any.
void scoreRound(PartyState& party, int weight);

/// Takes those who have not won their table out of the play-off.
void scorePlayOff(PartyState& party);

/// Gives a point to the winner of a play-off, and with teams to all of their team.
void crown(PartyState& party, int winner);

} // namespace conquer::net
