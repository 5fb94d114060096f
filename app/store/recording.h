// A match as one device saw it: a few facts, and its steps. The database and a replay file hold
// the same bytes for each. docs/store.md describes both.
#pragma once

#include "engine/core/collection.h"
#include "net/core/wire/messages.h"

#include <QList>

#include <functional>

namespace conquer::store {

enum class Outcome { Unfinished, Win, Loss, Draw, Other };
constexpr auto wordsOf(Outcome /*tag*/) {
    return std::to_array<std::string_view>({"unfinished", "win", "loss", "draw", "other"});
}

struct MatchFacts {
    std::string game;
    int rulesVersion = 0;
    /// ISO 8601, in UTC.
    std::string started;
    Words players;
    /// Those played at this device.
    std::vector<Seat> seats;
    /// With a result, which a void match does not have.
    bool finished = false;
    std::optional<Seat> winner;
    std::vector<int> scores;
    Tick ticks = 0;
    /// The name of the level, or whatever else of the game's collection all seats played on.
    std::string item = {};
    /// The player here gave up a network match, and has lost it however it ends for the others.
    bool forfeited = false;
    /// By seat, unless the room gave none.
    std::optional<std::vector<net::Character>> characters = std::nullopt;
    /// The id of the party that it was played at, and in which round. A party itself is kept as a
    /// match of `net::partyId` with no steps, whose players and scores are its standings.
    std::optional<std::string> party = std::nullopt;
    std::optional<int> round = std::nullopt;
    /// Of a party, by player.
    std::optional<std::vector<std::optional<net::Award>>> awards = std::nullopt;
    /// Of a party with teams: their standings, and each player's team.
    std::optional<std::vector<net::TeamStanding>> teams = std::nullopt;
    std::optional<std::vector<int>> teamOf = std::nullopt;
    /// Of a party: those that were chosen, for taking it up again.
    std::optional<std::vector<net::Choice>> settings = std::nullopt;

    bool isParty() const { return game == net::partyId; }
    /// Other is a finished match that nobody here alone won or lost: solo, shared or watched.
    Outcome outcome() const;
    /// The one opponent of the one player here, or nothing.
    std::string rival() const;
    /// One for each player: those that were recorded, or else by their names.
    std::vector<net::Character> cast() const;

    static void fields(auto& self, auto& field) {
        field(1, "game", self.game, {.size = 32});
        field(2, "rulesVersion", self.rulesVersion);
        field(3, "started", self.started, {.size = 32});
        field(4, "players", self.players, {.size = maxNameBytes});
        field(5, "seats", self.seats, seatLimits);
        field(6, "finished", self.finished);
        field(7, "winner", self.winner, seatLimits);
        field(8, "scores", self.scores, {.min = -Limits{}.max, .size = maxSeats});
        field(9, "ticks", self.ticks);
        field(10, "item", self.item, {.size = maxItemNameBytes});
        field(11, "forfeited", self.forfeited, {.sparse = true});
        field(12, "characters", self.characters, {.size = maxSeats, .sparse = true});
        field(13, "party", self.party, {.size = 32, .sparse = true});
        field(14, "round", self.round, {.sparse = true});
        field(15, "awards", self.awards, {.size = maxSeats, .sparse = true});
        field(16, "teams", self.teams, {.size = net::maxTeams, .sparse = true});
        field(17, "teamOf", self.teamOf, {.max = net::maxTeams, .size = maxSeats, .sparse = true});
        field(18, "settings", self.settings, {.size = 32, .sparse = true});
    }
    void check() const;
};

/// An event, or a state that does not follow from the steps before it. It has one of the two.
struct Step {
    std::optional<net::WireEntry> entry;
    std::optional<Value> snapshot;

    static void fields(auto& self, auto& field) {
        field(1, "entry", self.entry);
        field(2, "snapshot", self.snapshot);
    }
};

/// When things move for longer than this and nothing happens, a snapshot is recorded before the
/// next event, so that a replay need not work all that motion out.
constexpr Tick longestQuietMotion = 60 * ticksPerSecond;

/// Steps that follow one another. A match may have millions, so they are read a few at a time.
struct StepBatch {
    /// Each a Step, as CBOR.
    QList<QByteArray> steps = {};
    /// The place of the next batch, unless this is the last.
    std::optional<qint64> next = std::nullopt;
    qsizetype bytes = 0;

    void add(const QByteArray& step);
    bool isFull() const;
};

/// Reads the batch at a place. The first is at 0.
using StepReader = std::function<Result<StepBatch>(qint64 place)>;

struct Recording {
    MatchFacts facts;
    StepReader readSteps;
};

/// For steps that are in memory already.
Recording recordingOf(MatchFacts facts, QList<QByteArray> steps);
/// Gives nothing for bytes that are damaged.
std::optional<MatchFacts> readFacts(const QByteArray& bytes);
Reason damagedReplay(const Malformed& fault);

/// For `MatchFacts::item`, from a room's settings. Empty if they name none.
std::string itemNamedIn(const GameInfo& game, const std::vector<net::Choice>& settings);

} // namespace conquer::store
