#include "net/core/party/describe.h"

#include "net/core/party/awards.h"
#include "net/core/party/points.h"
#include "net/core/party/roster.h"

namespace conquer::net {

PartyNews describeParty(const PartyRules& rules, const PartyState& party) {
    const Game& game = Party::gameOf(rules, party);
    const Tick breakLeft =
        party.stage == Stage::Break ? std::max(0, party.breakEnds - party.now) : 0;
    PartyNews news{.id = party.stage == Stage::Lobby ? "" : party.id,
                   .stage = party.stage,
                   .round = party.round,
                   .schedule = {},
                   .game = game.info().id,
                   .scored = party.stage == Stage::Lobby ? 0 : party.scored,
                   .isPlayOff = party.playOffs > 0,
                   .isPaused = party.isPaused,
                   .isCutOff = party.isCutOff,
                   .seconds = (breakLeft + ticksPerSecond - 1) / ticksPerSecond,
                   .minutes = rules.minutes(),
                   .teams = teamStandings(party)};
    for (const Game* scheduled : rules.schedule) {
        news.schedule.push_back(scheduled->info().id);
    }
    const auto awards = party.stage == Stage::Podium
                            ? awardsFor(rules, party)
                            : std::vector<std::optional<Award>>(party.members.size());
    for (const int number : ranking(party.members)) {
        const Member& member = party.members[number];
        const std::optional<SeatAtTable> at = seatOf(party, member);
        const int headStart = at ? party.tables[at->table].seats[at->seat].headStart : 0;
        news.standings.push_back(
            {.number = number,
             .attendee = member.attendee,
             .name = member.name,
             .character = member.character,
             .points = member.points,
             .place = placeOf(party.members, number),
             .gained = member.gained,
             .climb = member.climb,
             .team = member.team,
             .table = at ? std::optional(at->table) : std::nullopt,
             .headStart = headStart > 0
                              ? std::optional(game.info().party.describeHeadStart(headStart))
                              : std::nullopt,
             .hasStandIn = member.hasStandIn && party.isUnderWay(),
             .playsOff = member.playsOff,
             .award = awards[number],
             .docked = member.docked > 0 ? std::optional(member.docked) : std::nullopt});
    }
    for (const PartyTable& table : party.tables) {
        TableNews& told = news.tables.emplace_back(TableNews{table.match});
        for (const PartySeat& seat : table.seats) {
            told.wins.push_back(seat.wins);
        }
    }
    return news;
}

} // namespace conquer::net
