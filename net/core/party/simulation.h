// Plays a whole party between bots, with no room and no clock, to measure how it treats them.
#pragma once

#include "net/core/party/party.h"

namespace conquer::net {

struct SimulatedParty {
    PartyState state;
    Tick length = 0;
    /// By member: their time in a match that has begun, and their longest time between two.
    std::vector<Tick> playing = {};
    std::vector<Tick> longestWait = {};
    int playOffs = 0;
};

/// One member for each level. In the first `roundsThrown` rounds, the first of them resigns.
SimulatedParty simulateParty(const PartyRules& rules, const std::vector<Level>& levels,
                             std::uint64_t seed, int roundsThrown = 0);

} // namespace conquer::net
