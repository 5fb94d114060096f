// Splits a party into the tables of one round.
#pragma once

#include "net/core/party/party_state.h"

namespace conquer::net {

/// Seats these members at as few tables as the game allows, of nearly equal size, with a bot for an
/// odd one out. It keeps neighbours in the standings together, and team-mates and those who have
/// met before apart. With `hasHandicap`, whoever trails the best at their table gets a head start.
std::vector<PartyTable> seatMembers(const std::vector<Member>& members, std::vector<int> numbers,
                                    const PartyForm& form, bool hasHandicap, Random& random);

} // namespace conquer::net
