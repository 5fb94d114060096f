// What a guest can ask of a room.
#pragma once

#include "engine/core/game.h"
#include "net/core/wire/character.h"

namespace conquer::net {

struct Choice {
    static constexpr bool asList = true;
    std::string key;
    std::string value;

    static void fields(auto& self, auto& field) {
        field(1, "key", self.key);
        field(2, "value", self.value, {.size = 65'536});
    }
    bool operator==(const Choice&) const = default;
};

std::vector<Choice> choicesFrom(const Settings& settings);
Settings settingsIn(const std::vector<Choice>& choices);

struct Act {
    static constexpr Word kind{1, "act"};
    Value action;
    std::optional<Tick> stamp = std::nullopt;

    static void fields(auto& self, auto& field) {
        field(1, "action", self.action);
        field(2, "stamp", self.stamp);
    }
};

struct NoFields {
    static void fields(auto& /*self*/, auto& /*field*/) {}
};
struct Resign : NoFields {
    static constexpr Word kind{2, "resign"};
};
struct Again : NoFields {
    static constexpr Word kind{3, "again"};
};
/// Does nothing, but its answer brings the host's tick.
struct Sync : NoFields {
    static constexpr Word kind{4, "sync"};
};
struct Hint : NoFields {
    static constexpr Word kind{5, "hint"};
};
struct Undo : NoFields {
    static constexpr Word kind{6, "undo"};
};

struct Pause {
    static constexpr Word kind{7, "pause"};
    bool paused = true;

    static void fields(auto& self, auto& field) { field(1, "paused", self.paused); }
};

/// Moves a manual clock on.
struct Wait {
    static constexpr Word kind{8, "wait"};
    static constexpr Tick longest = 24 * 60 * 60 * ticksPerSecond;
    Tick ticks = 0;

    static void fields(auto& self, auto& field) { field(1, "ticks", self.ticks, {.max = longest}); }
};

/// The leader changes what the next match will be. After a match it also brings everyone back to
/// the lobby, even if it changes nothing.
struct Arrange {
    static constexpr Word kind{9, "arrange"};
    /// Another game, or a party, starts from its own default settings.
    std::optional<std::string> game = std::nullopt;
    std::vector<Choice> settings = {};
    /// Adds a bot, under `botName` if that is given.
    std::optional<Level> bot = std::nullopt;
    std::string botName = {};
    /// Empty for none.
    std::optional<std::string> code = std::nullopt;

    static void fields(auto& self, auto& field) {
        field(1, "game", self.game);
        field(2, "settings", self.settings);
        field(3, "bot", self.bot);
        field(4, "botName", self.botName);
        field(5, "code", self.code);
    }
};

/// The leader sends away a person or a bot.
struct Remove {
    static constexpr Word kind{10, "remove"};
    int attendee = 0;

    static void fields(auto& self, auto& field) { field(1, "attendee", self.attendee); }
};

/// The leader starts a match with whoever is here.
struct Start : NoFields {
    static constexpr Word kind{11, "start"};
};

constexpr auto reactionWords =
    std::to_array<std::string_view>({"hello", "nice", "wow", "oops", "haha", "gg"});
bool isReaction(std::string_view word);

struct React {
    static constexpr Word kind{12, "react"};
    std::string word;

    static void fields(auto& self, auto& field) { field(1, "word", self.word); }
};

/// A spectator takes a free seat, or in an open lobby a turn.
struct Sit {
    static constexpr Word kind{13, "sit"};
    /// Not in the match that is under way, even if it takes latecomers.
    bool next = false;

    static void fields(auto& self, auto& field) { field(1, "next", self.next, {.sparse = true}); }
};

/// A guest changes what it brings to the next match, such as its deck.
struct Choose {
    static constexpr Word kind{14, "choose"};
    std::vector<Choice> choices;

    static void fields(auto& self, auto& field) { field(1, "choices", self.choices, {.size = 32}); }
};

/// Between matches, a player gives up their seat and watches.
struct Stand : NoFields {
    static constexpr Word kind{15, "stand"};
};

/// The leader lets in a newcomer who is waiting, or turns them away.
struct Admit {
    static constexpr Word kind{16, "admit"};
    int newcomer = 0;
    bool letsIn = false;

    static void fields(auto& self, auto& field) {
        field(1, "newcomer", self.newcomer);
        field(2, "letsIn", self.letsIn);
    }
};

/// Between matches, a guest asks to look different.
struct Dress {
    static constexpr Word kind{17, "dress"};
    Character character = 0;

    static void fields(auto& self, auto& field) { field(1, "character", self.character); }
};

/// The leader of a party drops this round, or the one that follows the break.
struct Skip {
    static constexpr Word kind{18, "skip"};
    /// And all later ones, so that the podium is next.
    bool rest = false;

    static void fields(auto& self, auto& field) { field(1, "rest", self.rest); }
};

/// In a party, a player takes their seat back from the bot that stands in for them.
struct Back : NoFields {
    static constexpr Word kind{19, "back"};
};

/// A party's spectator asks for the news of every table, to show on a big screen.
struct Survey {
    static constexpr Word kind{20, "survey"};
    bool on = true;

    static void fields(auto& self, auto& field) { field(1, "on", self.on); }
};

/// Before a party, a player changes to this team, which counts from 1.
struct PickTeam {
    static constexpr Word kind{21, "team"};
    int team = 1;

    static void fields(auto& self, auto& field) { field(1, "team", self.team); }
};

using Command =
    std::variant<Act, Resign, Again, Sync, Hint, Undo, Pause, Wait, Arrange, Remove, Start, React,
                 Sit, Choose, Stand, Admit, Dress, Skip, Back, Survey, PickTeam>;

} // namespace conquer::net
