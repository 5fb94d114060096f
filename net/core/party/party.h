// Runs a party from its lobby to its podium. It has no clock and plays no match: whoever drives it
// passes the time, starts the matches that it asks for, and reports how they ended. A room does
// that with real matches, and `simulateParty` with bots.
#pragma once

#include "net/core/party/party_rules.h"
#include "net/core/party/party_state.h"
#include "net/core/party/table_match.h"

namespace conquer::net {

class Party {
public:
    /// Both must outlast it. The seed settles the seating and any drawing of lots.
    Party(const PartyRules& rules, PartyState& state, const Seed& seed)
        : _rules(rules), _state(state), _seed(seed) {}

    /// From the lobby, or again from the podium. One that has been taken up keeps its points.
    void start(const std::string& id);
    /// Lets time pass up to this tick of the party's clock.
    void advance(Tick now);
    /// When `advance` or `isDue` will next have something to do, unless a match ends first.
    std::optional<Tick> nextDue() const;

    /// The game of this round, or of the one that follows the break.
    static const Game& gameOf(const PartyRules& rules, const PartyState& state);
    /// Whether that table's next match should start now.
    bool isDue(int table) const;
    /// Call it for a table that is due, which is then playing.
    TableMatch beginMatch(int table);
    void endMatch(int table, const TableOutcome& outcome);

    /// Ends a break now.
    void hurry() { _state.breakEnds = _state.now; }
    /// Drops the round. The matches that are under way must then be ended.
    void skip(bool andTheRest);

private:
    const Game& game() const { return gameOf(_rules, _state); }
    Random random() const;
    void takeUp();
    void beginBreak();
    void seatEveryone();
    void beginRound();
    void resetTables(Tick length);
    void endRound();
    /// Calls a play-off, or goes to the podium.
    void settleWinner();

    const PartyRules& _rules;
    PartyState& _state;
    const Seed _seed;
};

} // namespace conquer::net
