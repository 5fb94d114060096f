// Finds something true to say of each member at the end of a party.
#pragma once

#include "net/core/party/party_rules.h"
#include "net/core/party/party_state.h"

namespace conquer::net {

/// By member. Everyone who has played a whole round for themselves gets one. Those that only the
/// best can have are given out first, and to as many different people as possible.
std::vector<std::optional<Award>> awardsFor(const PartyRules& rules, const PartyState& party);

} // namespace conquer::net
