// Everything that a guest and a room say to each other. A game's own states, actions and events
// travel inside as Values, which only that game can read.
#pragma once

#include "engine/core/log.h"

#include <QByteArray>

namespace conquer::net {

/// Raised only for a change that skipping unknown fields and kinds cannot bridge.
constexpr int protocolVersion = 1;

struct Choice {
    static constexpr bool asList = true;
    std::string key;
    std::string value;

    static void fields(auto& self, auto& field) {
        field(1, "key", self.key);
        field(2, "value", self.value, {.size = 65'536});
    }
};

/// A guest's first message.
struct Hello {
    static constexpr Word kind{1, "hello"};
    int protocol = protocolVersion;
    /// One for each seat wanted. A spectator has none, and only a shared device has several.
    std::vector<std::string> names;
    /// The settings that are per seat.
    std::vector<Choice> choices = {};

    static void fields(auto& self, auto& field) {
        field(1, "protocol", self.protocol);
        field(2, "names", self.names);
        field(3, "choices", self.choices);
    }
};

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

using Wish = std::variant<Act, Resign, Again, Sync, Hint, Undo, Pause, Wait>;

/// Gets exactly one Answer. The wish is read separately, so that an unknown one can be refused.
struct Request {
    static constexpr Word kind{2, "request"};
    Cause cause;
    Value wish;

    static void fields(auto& self, auto& field) {
        field(1, "cause", self.cause);
        field(2, "wish", self.wish);
    }
};

/// Goes both ways, and is never logged or answered.
struct Gesture {
    static constexpr Word kind{3, "gesture"};
    Seat seat = 0;
    Value action;

    static void fields(auto& self, auto& field) {
        field(1, "seat", self.seat, seatLimits);
        field(2, "action", self.action);
    }
};

/// Asks for a snapshot, after a digest that did not match.
struct Resync : NoFields {
    static constexpr Word kind{4, "resync"};
};

/// The last message from either side.
struct Goodbye {
    static constexpr Word kind{5, "goodbye"};
    Reason reason;

    static void fields(auto& self, auto& field) { field(1, "reason", self.reason); }
};

enum class Phase { Gathering, Countdown, Playing, Over };
constexpr auto wordsOf(Phase /*tag*/) {
    return std::to_array<std::string_view>({"gathering", "countdown", "playing", "over"});
}

/// Someone who will be in the next match.
struct Attendee {
    std::string name;
    bool bot = false;
    bool ready = false;
    bool mine = false;

    static void fields(auto& self, auto& field) {
        field(1, "name", self.name, {.size = maxNameBytes});
        field(2, "bot", self.bot);
        field(3, "ready", self.ready);
        field(4, "mine", self.mine);
    }
    bool operator==(const Attendee&) const = default;
};

/// The room, as one guest sees it.
struct Lobby {
    std::string game;
    int rulesVersion = 0;
    Phase phase = Phase::Gathering;
    /// Changes when a new match begins, and the guest then starts from a blank state.
    int round = 0;
    std::vector<Attendee> attendees;
    /// How many more people the next match needs.
    int vacancies = 0;
    /// This guest's seats in the current match.
    std::vector<Seat> seats;
    /// Whole seconds to go.
    int countdown = 0;
    bool paused = false;
    /// Nobody can join, so pause, hint and undo are allowed.
    bool local = false;
    bool manualClock = false;

    static void fields(auto& self, auto& field) {
        field(1, "game", self.game);
        field(2, "rulesVersion", self.rulesVersion);
        field(3, "phase", self.phase);
        field(4, "round", self.round);
        field(5, "attendees", self.attendees, {.size = maxSeats});
        field(6, "vacancies", self.vacancies, {.max = maxSeats});
        field(7, "seats", self.seats, seatLimits);
        field(8, "countdown", self.countdown);
        field(9, "paused", self.paused);
        field(10, "local", self.local);
        field(11, "manualClock", self.manualClock);
    }
    bool operator==(const Lobby&) const = default;
};

struct WireEntry {
    static constexpr bool asList = true;
    Tick tick = 0;
    std::optional<Cause> cause;
    Value event;

    static void fields(auto& self, auto& field) {
        field(1, "tick", self.tick);
        field(2, "cause", self.cause);
        field(3, "event", self.event);
    }
};

struct Answer {
    int id = 0;
    std::optional<Reason> refusal = std::nullopt;
    /// For a Hint: the line to type.
    std::optional<std::string> hint = std::nullopt;

    static void fields(auto& self, auto& field) {
        field(1, "id", self.id);
        field(2, "refusal", self.refusal);
        field(3, "hint", self.hint);
    }
};

/// What has changed, to be taken in the order of the fields. An action's events and its answer
/// come together, so that a guest never shows its effect twice or not at all.
struct News {
    static constexpr Word kind{6, "news"};
    std::optional<Lobby> lobby;
    std::optional<Value> snapshot;
    std::vector<WireEntry> entries;
    Tick tick = 0;
    /// Of this guest's view, now and then.
    std::optional<std::string> digest;
    std::vector<Answer> answers;

    static void fields(auto& self, auto& field) {
        field(1, "lobby", self.lobby);
        field(2, "snapshot", self.snapshot);
        field(3, "entries", self.entries);
        field(4, "tick", self.tick);
        field(5, "digest", self.digest);
        field(6, "answers", self.answers);
    }
};

using Message = std::variant<Hello, Request, Gesture, Resync, Goodbye, News>;

QByteArray encode(const Message& message);
/// Gives nothing for a kind of message that this version does not know. Throws Malformed.
std::optional<Message> decode(const QByteArray& bytes);

} // namespace conquer::net
