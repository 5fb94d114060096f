// A whole room at one moment, with its matches: all that it takes to carry on from there, after a
// restart or on another device.
#pragma once

#include "engine/core/stand_ins.h"
#include "net/core/room/room_state.h"

namespace conquer::net {

struct SavedFollower {
    int guest = 0;
    std::vector<Seat> seats;
    bool isReady = false;

    static void fields(auto& self, auto& field) {
        field(1, "guest", self.guest);
        field(2, "seats", self.seats, seatLimits);
        field(3, "ready", self.isReady);
    }
};

struct SavedMatch {
    /// These two are not among its fields. `writeSavedRoom` adds them.
    const Game* game = nullptr;
    State state = {};

    int round = 0;
    /// As the lobby shows them.
    std::vector<Choice> settings = {};
    /// What is left of the countdown.
    Tick startsIn = 0;
    /// How many had a seat at the start, before the bots.
    int people = 0;
    std::vector<Level> bots = {};
    std::vector<Character> characters = {};
    std::vector<SavedFollower> followers = {};
    /// It has ended, and the room's tally has it.
    bool isCounted = false;
    // At a party.
    std::optional<Tick> bell = std::nullopt;
    bool isTryOut = false;
    std::vector<Attendance> attendance = {};

    static void fields(auto& self, auto& field) {
        field(1, "round", self.round, {.min = 1});
        field(2, "settings", self.settings);
        field(3, "startsIn", self.startsIn);
        field(4, "people", self.people, {.max = maxSeats});
        field(5, "bots", self.bots, {.size = maxSeats});
        field(6, "characters", self.characters, {.max = characterCount - 1, .size = maxSeats});
        field(7, "followers", self.followers);
        field(8, "counted", self.isCounted);
        field(9, "bell", self.bell);
        field(10, "tryOut", self.isTryOut);
        field(11, "attendance", self.attendance, {.size = maxSeats});
    }
};

struct SavedRoom {
    RoomState state;
    std::vector<SavedMatch> matches = {};
};

/// It has every hidden card, unless it has been through `copyForHeir`.
Value writeSavedRoom(const SavedRoom& room);

/// Throws Malformed for anything that a room could not go on from.
SavedRoom readSavedRoom(const Catalog& catalog, const Value& value);

/// Keeps rooms while they are open, each under a name that is fit for a file. It is called on the
/// room's thread, and a room is safe from the end of the process once `keep` has returned.
class RoomShelf {
public:
    virtual ~RoomShelf() = default;
    virtual void keep(const std::string& name, const QByteArray& bytes) = 0;
    /// Empty if there is none.
    virtual QByteArray find(const std::string& name) = 0;
    virtual void discard(const std::string& name) = 0;
};

} // namespace conquer::net
