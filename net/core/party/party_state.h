// A party at one moment: who is in it, how each has done, and its tables. It is a plain value, and
// part of its room's state. Times are ticks of the party's own clock, which a pause stops.
#pragma once

#include "engine/core/game.h"
#include "net/core/wire/party_news.h"

namespace conquer::net {

constexpr Limits memberLimits{.max = maxPartyMembers - 1, .size = maxPartyMembers};

/// How one round went for one member.
struct RoundResult {
    int round = 1;
    /// As they counted.
    int points = 0;
    /// The other members at their table, and of those the ones that they finished ahead of.
    std::vector<int> rivals = {};
    std::vector<int> beaten = {};
    /// At their table, from 1, and of how many. A bot that fills a seat counts.
    int place = 1;
    int seats = 1;
    /// Nobody there did as well.
    bool hasWon = false;
    /// They played all of it themselves.
    bool isOwn = true;
    /// In their best match.
    int score = 0;
    /// In the standings afterwards.
    int standing = 1;

    static void fields(auto& self, auto& field) {
        field(1, "round", self.round, {.min = 1, .max = maxPartyRounds});
        field(2, "points", self.points);
        field(3, "rivals", self.rivals, memberLimits);
        field(4, "beaten", self.beaten, memberLimits);
        field(5, "place", self.place);
        field(6, "seats", self.seats);
        field(7, "won", self.hasWon);
        field(8, "own", self.isOwn);
        field(9, "score", self.score);
        field(10, "standing", self.standing, {.max = maxPartyMembers});
    }
    bool operator==(const RoundResult&) const = default;
};

/// A member's best figure for one of a game's highlights.
struct OwnHighlight {
    Reason title;
    int figure = 0;

    static void fields(auto& self, auto& field) {
        field(1, "title", self.title);
        field(2, "figure", self.figure);
    }
    bool operator==(const OwnHighlight&) const = default;
};

/// Someone who plays in a party, or has done.
struct Member {
    /// Tells them from the others when they come back. It is as secret as a guest's token.
    std::string key;
    std::string name;
    Character character = 0;
    std::optional<Level> bot = std::nullopt;
    /// Their id in the lobby, or 0 if they have gone or only watch.
    int attendee = 0;
    int team = 0;
    int points = 0;
    /// In the last round that was scored.
    int gained = 0;
    int climb = 0;
    /// A bot has their seat, and keeps it in the next match unless they come back.
    bool hasStandIn = false;
    bool playsOff = false;
    std::vector<RoundResult> results = {};
    std::vector<OwnHighlight> highlights = {};
    /// In a round that counted.
    bool hasPlayed = false;
    /// What a stand-in cost them in the last round that was scored.
    int docked = 0;

    bool isHere() const { return attendee != 0; }

    static void fields(auto& self, auto& field) {
        field(1, "key", self.key);
        field(2, "name", self.name, {.size = maxNameBytes});
        field(3, "character", self.character, {.max = characterCount - 1});
        field(4, "bot", self.bot);
        field(5, "attendee", self.attendee);
        field(6, "team", self.team, {.max = maxTeams});
        field(7, "points", self.points);
        field(8, "gained", self.gained);
        field(9, "climb", self.climb, {.min = -maxPartyMembers, .max = maxPartyMembers});
        field(10, "standIn", self.hasStandIn);
        field(11, "playsOff", self.playsOff);
        field(12, "results", self.results, {.size = maxPartyRounds});
        field(13, "highlights", self.highlights);
        field(14, "played", self.hasPlayed);
        field(15, "docked", self.docked);
    }
    bool operator==(const Member&) const = default;
};

/// One seat of a table, through all the matches of a round.
struct PartySeat {
    /// Unset for a bot that fills it.
    std::optional<int> member = std::nullopt;
    int headStart = 0;
    /// Its places in the matches so far, as points, which rank the table at the end.
    int worth = 0;
    int wins = 0;
    int bestScore = 0;
    Tick missed = 0;
    bool hasMoved = false;
    bool hasResigned = false;

    static void fields(auto& self, auto& field) {
        field(1, "member", self.member, memberLimits);
        field(2, "headStart", self.headStart, {.max = headStartLimits.max});
        field(3, "worth", self.worth);
        field(4, "wins", self.wins);
        field(5, "bestScore", self.bestScore);
        field(6, "missed", self.missed);
        field(7, "moved", self.hasMoved);
        field(8, "resigned", self.hasResigned);
    }
    bool operator==(const PartySeat&) const = default;
};

enum class TablePhase { Waiting, Playing, Done };
constexpr auto wordsOf(TablePhase /*tag*/) {
    return std::to_array<std::string_view>({"waiting", "playing", "done"});
}

struct PartyTable {
    /// People first, and then bots.
    std::vector<PartySeat> seats;
    TablePhase phase = TablePhase::Waiting;
    /// When its next match starts, or when its last result has been in view for long enough.
    Tick due = 0;
    /// Of the round's time.
    Tick left = 0;
    /// The matches that count, and their length in all.
    int matches = 0;
    Tick played = 0;
    /// The room's number for its latest match, or 0 before the first.
    int match = 0;

    static void fields(auto& self, auto& field) {
        field(1, "seats", self.seats, {.size = maxPartyPlayers});
        field(2, "phase", self.phase);
        field(3, "due", self.due);
        field(4, "left", self.left);
        field(5, "matches", self.matches);
        field(6, "played", self.played);
        field(7, "match", self.match);
    }
    bool operator==(const PartyTable&) const = default;
};

struct PartyState {
    /// See PartyNews.
    std::string id;
    Stage stage = Stage::Lobby;
    int round = 1;
    int scored = 0;
    /// How many play-offs have been called.
    int playOffs = 0;
    bool isPaused = false;
    /// It has paused by itself, because every other device is out of touch.
    bool isCutOff = false;
    Tick now = 0;
    Tick breakEnds = 0;
    /// The round's matches have been stopped, and count for nothing.
    bool isSkipping = false;
    /// No round follows this one.
    bool endsEarly = false;
    /// The games that have had their try-out.
    Words tried;
    /// A member's number is their place in this list.
    std::vector<Member> members;
    std::vector<PartyTable> tables;
    /// By team, in hundredths: the sum over the rounds of the mean of those who played each.
    std::vector<int> teamPoints = std::vector<int>(maxTeams);

    bool isUnderWay() const { return stage != Stage::Lobby && stage != Stage::Podium; }

    static void fields(auto& self, auto& field) {
        field(1, "id", self.id, {.size = 32});
        field(2, "stage", self.stage);
        field(3, "round", self.round, {.min = 1, .max = maxPartyRounds});
        field(4, "scored", self.scored, {.max = maxPartyRounds});
        field(5, "playOffs", self.playOffs);
        field(6, "paused", self.isPaused);
        field(7, "now", self.now);
        field(8, "breakEnds", self.breakEnds);
        field(9, "skipping", self.isSkipping);
        field(10, "endsEarly", self.endsEarly);
        field(11, "tried", self.tried, {.size = 32});
        field(12, "members", self.members, {.size = maxPartyMembers});
        field(13, "tables", self.tables, {.size = maxPartyPlayers});
        field(14, "teamPoints", self.teamPoints, {.size = maxTeams});
        field(15, "cutOff", self.isCutOff);
    }
    void check() const;
    bool operator==(const PartyState&) const = default;
};

} // namespace conquer::net
