// Lays out what the terminal says about a party: its standings, and what it is doing.
#pragma once

#include "net/core/guest/update.h"

namespace conquer::terminal {

/// With the winner and the awards at the podium, and with who plays off before a play-off.
Drawing drawStandings(const net::Update& update);
/// Such as "Round 3 of 6: dots".
std::string describeRound(const net::PartyNews& party);
/// For a party that has begun. Empty while this player is simply playing.
std::string describePartyStatus(const net::Update& update, bool expectsTyping);

} // namespace conquer::terminal
