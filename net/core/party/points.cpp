#include "net/core/party/points.h"

#include <algorithm>
#include <numeric>

namespace conquer::net {
namespace {

/// To the nearest, with halves away from zero.
int roundedQuotient(std::int64_t dividend, std::int64_t divisor) {
    return static_cast<int>(((2 * dividend) + (dividend < 0 ? -divisor : divisor)) / (2 * divisor));
}

} // namespace

std::vector<int> placePoints(const std::vector<int>& measures) {
    constexpr int mean = (firstPlacePoints + lastPlacePoints) / 2;
    const std::int64_t rivals = std::max<std::int64_t>(1, std::ssize(measures) - 1);
    std::vector<int> points;
    for (const int own : measures) {
        const auto behind = std::ranges::count_if(measures, [&](int other) { return other < own; });
        const auto ahead = std::ranges::count_if(measures, [&](int other) { return other > own; });
        points.push_back(mean +
                         roundedQuotient((behind - ahead) * (firstPlacePoints - mean), rivals));
    }
    return points;
}

int afterStandIn(int points, const PartySeat& seat, Tick played) {
    if (seat.missed == 0) {
        return points;
    }
    const Tick own = seat.hasMoved ? std::max(0, played - (2 * seat.missed)) : 0;
    return roundedQuotient(std::int64_t{points} * own, std::max(1, played));
}

int headStartFor(const PartyForm& form, int gap) {
    return form.fullHeadStart * std::clamp(gap, 0, fullHandicapGap) / fullHandicapGap;
}

std::vector<int> ranking(const std::vector<Member>& members) {
    std::vector<int> numbers(members.size());
    std::iota(numbers.begin(), numbers.end(), 0);
    std::ranges::sort(numbers, {},
                      [&](int number) { return std::pair(-members[number].points, number); });
    return numbers;
}

int placeOf(const std::vector<Member>& members, int number) {
    return 1 + static_cast<int>(std::ranges::count_if(members, [&](const Member& other) {
               return other.points > members[number].points;
           }));
}

std::vector<TeamStanding> teamStandings(const PartyState& party) {
    std::vector<TeamStanding> teams;
    for (int team = 1; team <= maxTeams; ++team) {
        if (std::ranges::count(party.members, team, &Member::team) > 0) {
            teams.push_back({team, roundedQuotient(party.teamPoints[team - 1], teamPoint)});
        }
    }
    std::ranges::sort(teams, {},
                      [](const TeamStanding& team) { return std::pair(-team.points, team.team); });
    return teams;
}

std::vector<int> tiedForFirst(const PartyState& party) {
    const std::vector<Member>& members = party.members;
    const std::vector<int> ranked = ranking(members);
    const std::vector<TeamStanding> teams = teamStandings(party);
    std::vector<int> tied;
    for (const TeamStanding& team : teams) {
        if (team.points == teams.front().points) {
            tied.push_back(*std::ranges::min_element(ranked, {}, [&](int number) {
                return std::pair(members[number].team != team.team, !members[number].isHere());
            }));
        }
    }
    if (teams.empty()) {
        std::ranges::copy_if(ranked, std::back_inserter(tied),
                             [&](int number) { return placeOf(members, number) == 1; });
    }
    return tied;
}

int latecomersPoints(const std::vector<Member>& members) {
    std::vector<int> points;
    for (const Member& member : members) {
        if (member.isHere()) {
            points.push_back(member.points);
        }
    }
    std::ranges::sort(points);
    return points.empty() ? 0 : points[(points.size() - 1) / 2];
}

} // namespace conquer::net
