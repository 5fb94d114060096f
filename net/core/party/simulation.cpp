#include "net/core/party/simulation.h"

#include "net/core/party/roster.h"

namespace conquer::net {
namespace {

/// A match that has been played in advance, and is not over yet by the party's clock.
struct Pending {
    Tick ends = 0;
    TableOutcome outcome;
};

/// It depends on nothing that went before, so that a thrown round changes only what it must.
Seed seedAt(const PartyState& state, int table, std::uint64_t seed) {
    const int round = (2 * (state.round + state.playOffs)) + (state.stage == Stage::TryOut ? 1 : 0);
    return Seed::fromNumber(seed, (((round * maxPartyPlayers) + table) << 8) +
                                      state.tables[table].matches);
}

TableOutcome playOut(const TableMatch& match, const Seed& seed, std::optional<Seat> resigns) {
    Referee referee(*match.game, match.setup, match.bots, seed, {});
    if (resigns) {
        referee.match().leave(*resigns, Presence::Resigned);
    }
    referee.advance(match.setup.bell.value());
    match.ringBell(referee.match());
    return outcomeOf(referee.match(), {});
}

} // namespace

SimulatedParty simulateParty(const PartyRules& rules, const std::vector<Level>& levels,
                             std::uint64_t seed, int roundsThrown) {
    SimulatedParty simulated{
        {}, 0, std::vector<Tick>(levels.size()), std::vector<Tick>(levels.size())};
    PartyState& state = simulated.state;
    std::vector<Member> bots;
    for (const Level level : levels) {
        const int id = static_cast<int>(bots.size()) + 1;
        bots.push_back({std::to_string(id), "Bot " + std::to_string(id), 0, level, id});
    }
    enrol(state, bots, rules.teams);
    Party party(rules, state, Seed::fromNumber(seed));
    party.start("simulated");

    std::map<int, Pending> pending;
    std::vector<Tick> idleSince(levels.size());
    const auto endWait = [&](int member, Tick at) {
        simulated.longestWait[member] =
            std::max(simulated.longestWait[member], at - idleSince[member]);
    };
    for (Tick now = 0; state.isUnderWay();) {
        party.advance(now);
        simulated.playOffs = std::max(simulated.playOffs, state.playOffs);
        std::optional<Tick> next;
        for (int table = 0; table < std::ssize(state.tables); ++table) {
            if (party.isDue(table)) {
                const TableMatch match = party.beginMatch(table);
                const std::optional<SeatAtTable> first = seatOf(state, state.members.front());
                const bool throws = state.round <= roundsThrown && first && first->table == table;
                TableOutcome outcome = playOut(match, seedAt(state, table, seed),
                                               throws ? std::optional(first->seat) : std::nullopt);
                const Tick ends = now + match.countdown() + outcome.length;
                for (const PartySeat& seat : state.tables[table].seats) {
                    if (seat.member) {
                        endWait(*seat.member, now + match.countdown());
                        simulated.playing[*seat.member] += outcome.length;
                        idleSince[*seat.member] = ends;
                    }
                }
                pending[table] = {ends, std::move(outcome)};
            }
            if (pending.contains(table) && pending[table].ends <= now) {
                party.endMatch(table, pending.extract(table).mapped().outcome);
            }
            next = pending.contains(table) ? earliest(next, pending[table].ends) : next;
        }
        now = earliest(next, party.nextDue()).value_or(now);
    }
    simulated.length = state.now;
    for (int member = 0; member < std::ssize(levels); ++member) {
        endWait(member, state.now);
    }
    return simulated;
}

} // namespace conquer::net
