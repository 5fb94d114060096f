#include "net/core/party/scoring.h"

#include "net/core/party/points.h"

#include <algorithm>

namespace conquer::net {
namespace {

void keepHighlight(Member& member, const Reason& title, int figure) {
    auto kept = std::ranges::find(member.highlights, title, &OwnHighlight::title);
    if (kept == member.highlights.end()) {
        kept = member.highlights.insert(kept, {title});
    }
    kept->figure = std::max(kept->figure, figure);
}

std::vector<int> worthsAt(const PartyTable& table) {
    std::vector<int> worths;
    for (const PartySeat& seat : table.seats) {
        worths.push_back(seat.worth);
    }
    return worths;
}

RoundResult resultAt(const PartyTable& table, const PartySeat& own) {
    RoundResult result{.seats = static_cast<int>(table.seats.size()),
                       .hasWon = true,
                       .isOwn = own.missed == 0 && !own.hasResigned,
                       .score = own.bestScore};
    for (const PartySeat& other : table.seats) {
        if (&other == &own) {
            continue;
        }
        result.place += other.worth > own.worth ? 1 : 0;
        result.hasWon = result.hasWon && other.worth < own.worth;
        if (other.member) {
            result.rivals.push_back(*other.member);
        }
        if (other.member && other.worth < own.worth) {
            result.beaten.push_back(*other.member);
        }
    }
    return result;
}

/// Who comes or goes afterwards changes nothing, and neither does the size of a team.
void scoreTeams(PartyState& party) {
    for (int team = 1; team <= maxTeams; ++team) {
        int points = 0;
        int players = 0;
        for (const Member& member : party.members) {
            if (member.team == team && !member.results.empty() &&
                member.results.back().round == party.round) {
                points += member.gained;
                ++players;
            }
        }
        party.teamPoints[team - 1] += teamPoint * points / std::max(1, players);
    }
}

} // namespace

void countMatch(PartyTable& table, std::vector<Member>& members, const TableOutcome& outcome) {
    const std::vector<int> points = placePoints(outcome.measures);
    ++table.matches;
    table.played += outcome.length;
    for (std::size_t at = 0; at < table.seats.size(); ++at) {
        PartySeat& seat = table.seats[at];
        const Attendance attendance =
            at < outcome.attendance.size() ? outcome.attendance[at] : Attendance{.hasMoved = true};
        seat.worth += points[at];
        seat.wins += std::ranges::count_if(outcome.measures, [&](int other) {
                         return other >= outcome.measures[at];
                     }) == 1;
        seat.missed += attendance.missed;
        seat.hasMoved = seat.hasMoved || attendance.hasMoved;
        seat.hasResigned = seat.hasResigned || outcome.resigned[at];
        if (seat.member && attendance.missed == 0) {
            seat.bestScore = std::max(seat.bestScore, outcome.scores[at]);
            for (const Highlight& highlight : outcome.highlights) {
                keepHighlight(members[*seat.member], highlight.title, highlight.bySeat[at]);
            }
        }
    }
}

void scoreRound(PartyState& party, int weight) {
    std::vector<Member>& members = party.members;
    for (int number = 0; number < std::ssize(members); ++number) {
        members[number].gained = members[number].docked = 0;
        members[number].climb = placeOf(members, number);
    }
    for (const PartyTable& table : party.tables) {
        const std::vector<int> points = placePoints(worthsAt(table));
        for (std::size_t at = 0; at < table.seats.size(); ++at) {
            if (const PartySeat& seat = table.seats[at]; seat.member) {
                Member& member = members[*seat.member];
                RoundResult& result = member.results.emplace_back(resultAt(table, seat));
                result.round = party.round;
                result.points = afterStandIn(weight * points[at], seat, table.played);
                member.gained = result.points;
                member.docked = (weight * points[at]) - result.points;
                member.points += result.points;
                member.hasPlayed = true;
            }
        }
    }
    for (int number = 0; number < std::ssize(members); ++number) {
        Member& member = members[number];
        const int place = placeOf(members, number);
        // Before the first round everyone shares the first place, and nobody has fallen from it.
        member.climb = party.scored == 0 ? 0 : member.climb - place;
        if (!member.results.empty() && member.results.back().round == party.round) {
            member.results.back().standing = place;
        }
    }
    scoreTeams(party);
}

void scorePlayOff(PartyState& party) {
    for (const PartyTable& table : party.tables) {
        const std::vector<int> points = placePoints(worthsAt(table));
        std::vector<std::pair<int, Member*>> contenders;
        for (std::size_t at = 0; at < table.seats.size(); ++at) {
            const PartySeat& seat = table.seats[at];
            if (seat.member && party.members[*seat.member].playsOff) {
                contenders.emplace_back(afterStandIn(points[at], seat, table.played),
                                        &party.members[*seat.member]);
            }
        }
        for (const auto& [own, member] : contenders) {
            member->playsOff = own == std::ranges::max_element(contenders)->first;
        }
    }
}

void crown(PartyState& party, int winner) {
    std::vector<Member>& members = party.members;
    if (const int team = members[winner].team; team > 0) {
        party.teamPoints[team - 1] += teamPoint;
    }
    for (Member& member : members) {
        const bool isWithWinner = &member == &members[winner] ||
                                  (member.team != 0 && member.team == members[winner].team);
        member.points += isWithWinner ? 1 : 0;
        member.gained += isWithWinner ? 1 : 0;
        member.playsOff = false;
    }
}

} // namespace conquer::net
