// A party as everyone in its room is told of it. docs/party.md has its rules.
#pragma once

#include "engine/core/table.h"
#include "engine/core/text.h"
#include "net/core/wire/commands.h"

namespace conquer::net {

/// What stands for a party wherever a game is named, such as in an order.
constexpr std::string_view partyId = "party";
constexpr int maxPartyPlayers = 16;
/// The standings also keep those who have gone.
constexpr int maxPartyMembers = 32;
constexpr int maxPartyRounds = 30;
constexpr int maxTeams = 4;

/// A break comes before each round, and shows the standings and what is next.
enum class Stage { Lobby, Break, TryOut, Round, Podium };
constexpr auto wordsOf(Stage /*tag*/) {
    return std::to_array<std::string_view>({"lobby", "break", "tryOut", "round", "podium"});
}

struct Award {
    Reason title;
    /// What makes it true.
    Reason detail = {};

    static void fields(auto& self, auto& field) {
        field(1, "title", self.title);
        field(2, "detail", self.detail);
    }
    bool operator==(const Award&) const = default;
};

/// One row of the standings.
struct Contestant {
    /// Stays the same for the whole party.
    int number = 0;
    /// Their id in the lobby, or 0 if they have gone or only watch.
    int attendee = 0;
    std::string name;
    Character character = 0;
    int points = 0;
    /// From 1. Equal points share a place.
    int place = 1;
    /// In the last round that was scored: the points, and the places gained or lost.
    int gained = 0;
    int climb = 0;
    /// From 1, or 0 without teams.
    int team = 0;
    /// In this round, or in the one that follows the break.
    std::optional<int> table = std::nullopt;
    std::optional<Reason> headStart = std::nullopt;
    bool hasStandIn = false;
    bool playsOff = false;
    std::optional<Award> award = std::nullopt;
    /// The points of that round that were lost because a stand-in played.
    std::optional<int> docked = std::nullopt;

    static void fields(auto& self, auto& field) {
        field(1, "number", self.number);
        field(2, "attendee", self.attendee);
        field(3, "name", self.name, {.size = maxNameBytes});
        field(4, "character", self.character);
        field(5, "points", self.points);
        field(6, "place", self.place, {.min = 1, .max = maxPartyMembers});
        field(7, "gained", self.gained);
        field(8, "climb", self.climb, {.min = -maxPartyMembers, .max = maxPartyMembers});
        field(9, "team", self.team, {.max = maxTeams});
        field(10, "table", self.table, {.max = maxPartyPlayers - 1, .sparse = true});
        field(11, "headStart", self.headStart, {.sparse = true});
        field(12, "standIn", self.hasStandIn, {.sparse = true});
        field(13, "playsOff", self.playsOff, {.sparse = true});
        field(14, "award", self.award, {.sparse = true});
        field(15, "docked", self.docked, {.sparse = true});
    }
    bool operator==(const Contestant&) const = default;
};

struct TeamStanding {
    int team = 1;
    /// Each round adds the mean of those who played it. It is rounded.
    int points = 0;

    static void fields(auto& self, auto& field) {
        field(1, "team", self.team, {.min = 1, .max = maxTeams});
        field(2, "points", self.points);
    }
    bool operator==(const TeamStanding&) const = default;
};

struct TableNews {
    /// The room's number for its latest match, or 0 before the first.
    int match = 0;
    /// By seat: the matches won at it in this round.
    std::vector<int> wins = {};
    /// Its match is the closest of those under way, or the one that decides a play-off.
    bool isFeatured = false;

    static void fields(auto& self, auto& field) {
        field(1, "match", self.match);
        field(2, "wins", self.wins, {.size = maxSeats});
        field(3, "featured", self.isFeatured);
    }
    bool operator==(const TableNews&) const = default;
};

struct PartyNews {
    /// Random, so that a history can tell one party from another. Empty in the lobby.
    std::string id;
    Stage stage = Stage::Lobby;
    /// From 1: the round that is being played, or that follows the break. A play-off is part of the
    /// last.
    int round = 1;
    /// The game of each round.
    Words schedule;
    /// That of this round or play-off.
    std::string game;
    /// How many rounds have been settled or skipped.
    int scored = 0;
    bool isPlayOff = false;
    bool isPaused = false;
    /// The pause is because the host has lost touch with every other device.
    bool isCutOff = false;
    /// In a break: until the round begins.
    int seconds = 0;
    /// How long the whole party should take.
    int minutes = 0;
    /// Both the best first.
    std::vector<Contestant> standings = {};
    std::vector<TeamStanding> teams = {};
    std::vector<TableNews> tables = {};
    /// The party's own, as far as they were chosen.
    std::vector<Choice> settings = {};

    bool isUnderWay() const { return stage != Stage::Lobby && stage != Stage::Podium; }
    bool countsDouble() const { return round > 1 && round == std::ssize(schedule) && !isPlayOff; }
    /// Null for a spectator.
    const Contestant* find(int attendee) const;

    static void fields(auto& self, auto& field) {
        field(1, "id", self.id, {.size = 32});
        field(2, "stage", self.stage);
        field(3, "round", self.round, {.min = 1, .max = maxPartyRounds});
        field(4, "schedule", self.schedule, {.size = 32});
        field(5, "game", self.game, {.size = 32});
        field(6, "scored", self.scored, {.max = maxPartyRounds});
        field(7, "playOff", self.isPlayOff);
        field(8, "paused", self.isPaused);
        field(9, "seconds", self.seconds);
        field(10, "minutes", self.minutes);
        field(11, "standings", self.standings, {.size = maxPartyMembers});
        field(12, "teams", self.teams, {.size = maxTeams});
        field(13, "tables", self.tables, {.size = maxPartyPlayers});
        field(14, "cutOff", self.isCutOff, {.sparse = true});
        field(15, "settings", self.settings, {.size = 32});
    }
    bool operator==(const PartyNews&) const = default;
};

} // namespace conquer::net
