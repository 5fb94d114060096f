// What places are worth in a party, and how the standings and the handicap follow from that.
#pragma once

#include "net/core/party/party_state.h"

namespace conquer::net {

constexpr int firstPlacePoints = 10;
constexpr int lastPlacePoints = 2;
/// One point, as PartyState::teamPoints counts it.
constexpr int teamPoint = 100;
/// Trailing by this much earns a game's full head start. It is three rounds lost.
constexpr int fullHandicapGap = 3 * (firstPlacePoints - lastPlacePoints);

/// By seat, from measures of which the higher is the better. The points run evenly from the first
/// place to the last, so their mean is the same at a table of any size. Equals share theirs.
std::vector<int> placePoints(const std::vector<int>& measures);

/// What is left of a round's points after a stand-in has played for some of it. They fall evenly,
/// and are gone at half of it, so leaving a bot to play never beats playing badly by much.
int afterStandIn(int points, const PartySeat& seat, Tick played);

/// It grows evenly with the gap and is worth a fraction of it, so it can only ever win back a part
/// of what was thrown away to get it.
int headStartFor(const PartyForm& form, int gap);

/// The members' numbers, the best first.
std::vector<int> ranking(const std::vector<Member>& members);
/// From 1. Equal points share a place.
int placeOf(const std::vector<Member>& members, int number);
/// The best first. Empty without teams.
std::vector<TeamStanding> teamStandings(const PartyState& party);

/// Those who must be parted before there is a winner: the members who share the lead, or with teams
/// the best of each team that does. Fewer than two if it is settled.
std::vector<int> tiedForFirst(const PartyState& party);

/// The middle one of the others' points, so that coming late is no better and no worse than
/// average.
int latecomersPoints(const std::vector<Member>& members);

} // namespace conquer::net
