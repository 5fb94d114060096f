#include "net/core/room/saved_room.h"

#include "net/core/room/room_state_format.h"

#include <algorithm>
#include <set>

namespace conquer::net {
namespace {

struct StoredMatch {
    std::string game;
    int rulesVersion = 0;
    Value state;
    SavedMatch rest;

    static void fields(auto& self, auto& field) {
        field(1, "game", self.game, {.size = 32});
        field(2, "rulesVersion", self.rulesVersion);
        field(3, "state", self.state);
        field(4, "rest", self.rest);
    }
};

struct StoredWhole {
    Value state;
    std::vector<StoredMatch> matches;

    static void fields(auto& self, auto& field) {
        field(1, "state", self.state);
        field(2, "matches", self.matches, {.size = maxSeats});
    }
};

void checkSeats(const SavedMatch& match, const RoomState& room) {
    const int seats = match.game->table(match.state).seats();
    require(match.people + std::ssize(match.bots) <= seats, "a match has too few seats");
    require(match.bell.has_value() == room.plan.party.has_value() &&
                std::ssize(match.attendance) == (match.bell ? match.people : 0),
            "a match is not of this party");
    for (const SavedFollower& follower : match.followers) {
        const auto guest = std::ranges::find(room.guests, follower.guest, &GuestRecord::id);
        require(guest != room.guests.end() && follower.seats.size() <= guest->names.size(),
                "a follower is not in the room");
        for (const Seat seat : follower.seats) {
            require(seat < (match.bell ? match.people : seats), "a seat is not at the table");
        }
    }
    for (const PartyTable& table : room.party.tables) {
        require(table.match != match.round ||
                    (std::ssize(table.seats) == seats &&
                     std::all_of(table.seats.begin(), table.seats.begin() + match.people,
                                 [](const PartySeat& seat) { return seat.member.has_value(); })),
                "a match is not of its table");
    }
}

} // namespace

Value writeSavedRoom(const SavedRoom& room) {
    StoredWhole stored{writeRoomState(room.state), {}};
    for (const SavedMatch& match : room.matches) {
        const GameInfo& info = match.game->info();
        stored.matches.push_back(
            {info.id, info.rulesVersion, match.game->write(match.state), match});
    }
    return toValue(stored);
}

SavedRoom readSavedRoom(const Catalog& catalog, const Value& value) {
    auto stored = fromValue<StoredWhole>(value);
    SavedRoom room{readRoomState(catalog, stored.state)};
    std::set<int> rounds;
    std::set<int> followers;
    for (StoredMatch& one : stored.matches) {
        require(!whoMustUpdate(catalog, protocolVersion, one.game, one.rulesVersion),
                "a match is played by other rules");
        SavedMatch& match = room.matches.emplace_back(std::move(one.rest));
        match.game = *findGame(catalog, one.game);
        match.state = match.game->readState(one.state);
        match.game->check(match.state);
        checkSeats(match, room.state);
        require(match.round <= room.state.matchesStarted && rounds.insert(match.round).second,
                "a match's number is not its own");
        for (const SavedFollower& follower : match.followers) {
            require(followers.insert(follower.guest).second, "a guest follows two matches");
        }
    }
    return room;
}

} // namespace conquer::net
