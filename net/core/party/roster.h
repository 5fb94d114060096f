// Keeps a party's members in step with who is in its room.
#pragma once

#include "net/core/party/party_state.h"

namespace conquer::net {

/// `present` are those who want to play, of whom only the first five fields are read. In the lobby
/// the others are forgotten, unless they have played. Later they stay in the standings, for a
/// newcomer of the same name to take over. Any other starts in the middle, and nobody joins at the
/// podium. Whoever has no team goes to the smallest.
void enrol(PartyState& party, const std::vector<Member>& present, int teams);

/// Null if nobody has that key.
Member* findMember(PartyState& party, const std::string& key);

struct SeatAtTable {
    int table = 0;
    Seat seat = 0;
};
std::optional<SeatAtTable> seatOf(const PartyState& party, const Member& member);

} // namespace conquer::net
