// What a room is opened with, and what a guest brings to one.
#pragma once

#include "net/wire/order.h"

#include <memory>

namespace conquer::net {

struct RoomPlan {
    const Game* game = nullptr;
    /// Resolved.
    Settings settings;
    int people = 1;
    std::vector<Level> bots;
    /// One for each bot.
    std::vector<std::string> botNames;
    std::optional<std::uint64_t> seed = std::nullopt;
    /// Time passes only on request, there is no countdown, and bots think on the spot.
    bool manualClock = false;
    /// The settings as they were given, without the defaults.
    Settings chosen = {};
    /// If not, people may come until the game has no more seats, and the leader starts the match.
    bool startsWhenFull = true;
    bool quick = false;
    /// Empty for none.
    std::string code = {};
    /// For a match that is continued: its whole state, and how many the group had played before.
    std::shared_ptr<const State> resumed = nullptr;
    int matchesPlayed = 0;
    /// On a server: the name under which the room is listed.
    std::string name = {};

    /// A name that is taken gets a number.
    void addBot(Level level, const std::string& name);
};

/// By level.
Words usualBotNames();

/// Checks the settings and the number of seats, and names the bots.
Result<RoomPlan> planRoom(const Game& game, int people, const std::vector<Level>& bots,
                          const Settings& settings, const Words& levelNames = usualBotNames());

/// Takes out those that are per seat in this game.
Settings takeSeatSettings(const Game& game, Settings& settings);

/// A plan as a server is asked for it, and back. Its seed and its code are not part of an order.
Order orderFor(const RoomPlan& plan);
Result<RoomPlan> planRoom(const Catalog& catalog, const Order& order);

/// Repeatable if a number is given, and otherwise from the system, so that nobody can guess it.
Seed seedFor(std::optional<std::uint64_t> number, int round);

/// The people at one device.
struct Party {
    /// None, to watch.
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
};

/// What `Session::play` needs to continue a local match.
struct SavedGame {
    RoomPlan plan;
    Party party;
};

} // namespace conquer::net
