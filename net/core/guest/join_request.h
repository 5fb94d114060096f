// What a guest brings to a room, and asks of it.
#pragma once

#include "net/core/room/room_plan.h"

#include <memory>

namespace conquer::net {

struct JoinRequest {
    /// Of the people at this device. None, to watch.
    std::vector<std::string> names;
    /// The settings that are per seat.
    Settings settings = {};
    std::string code = {};
    /// The spectator's name.
    std::string watcher = {};
    /// Set to take back the place that an earlier start of the app had.
    std::string token = {};
    /// For a server. See Hello.
    std::string room = {};
    std::optional<Order> order = std::nullopt;
    /// See Address::pass.
    std::string pass = {};
    /// With a token: if its place is not held, take a new one.
    bool orAfresh = false;
    /// The one that the first person would like. The room may give them another.
    std::optional<Character> character = std::nullopt;
    /// See Hello.
    bool takesTurns = false;
};

/// What `Session::resume` needs to continue a local match.
struct SavedGame {
    RoomPlan plan;
    JoinRequest joinRequest;
    /// The whole state, with every seat's secrets.
    std::shared_ptr<const State> match;
    /// How many the group had played before this one.
    int matchesPlayed = 0;
};

} // namespace conquer::net
