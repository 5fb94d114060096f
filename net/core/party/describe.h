// Puts a party's state into the news that its guests are told.
#pragma once

#include "net/core/party/party.h"

namespace conquer::net {

/// No table is featured yet.
PartyNews describeParty(const PartyRules& rules, const PartyState& party);

} // namespace conquer::net
