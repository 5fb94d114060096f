// How a room looks from outside, alone or in a server's listing.
#pragma once

#include "engine/core/table.h"
#include "net/core/wire/character.h"
#include "net/core/wire/version.h"

namespace conquer::net {

constexpr std::size_t maxRoomsListed = 200;

struct Advert {
    static constexpr Word kind{2, "advert"};
    /// The host's public key, which also tells one room from another.
    std::string key;
    int port = 0;
    int protocol = protocolVersion;
    /// The leader's.
    std::string name;
    std::string game;
    int rulesVersion = 0;
    /// People and bots.
    int players = 0;
    int freeSeats = 0;
    bool playing = false;
    /// It has a code.
    bool locked = false;
    /// Someone who joins now is what it needs for a match.
    bool waiting = false;
    /// Its host is itself looking for a quick match.
    bool quick = false;
    /// The room's last advert.
    bool closed = false;
    std::string edition = {};
    /// In a server's listing: the room's own name.
    std::string room = {};
    /// It is not a room but a server, called `name`, which lists its rooms to whoever connects.
    bool server = false;
    /// The leader's.
    std::optional<Character> character = std::nullopt;
    /// It plays a party, of which `game` is the first round's.
    bool party = false;

    static void fields(auto& self, auto& field) {
        field(1, "key", self.key, {.size = 64});
        field(2, "port", self.port, {.min = 1, .max = 65'535});
        field(3, "protocol", self.protocol);
        field(4, "name", self.name, {.size = maxNameBytes});
        field(5, "game", self.game, {.size = 32});
        field(6, "rulesVersion", self.rulesVersion);
        field(7, "players", self.players);
        field(8, "freeSeats", self.freeSeats);
        field(9, "playing", self.playing);
        field(10, "locked", self.locked);
        field(11, "waiting", self.waiting);
        field(12, "quick", self.quick);
        field(13, "closed", self.closed);
        field(14, "edition", self.edition, {.size = 64});
        field(15, "room", self.room, {.size = maxNameBytes});
        field(16, "server", self.server);
        field(17, "character", self.character, {.sparse = true});
        field(18, "party", self.party, {.sparse = true});
    }
    bool operator==(const Advert&) const = default;
};

/// All that a server tells a guest who browses: at once, and again when it changes.
struct Listing {
    static constexpr Word kind{7, "listing"};
    /// The server's.
    std::string name;
    /// Their keys and ports mean nothing.
    std::vector<Advert> rooms;

    static void fields(auto& self, auto& field) {
        field(1, "name", self.name, {.size = maxNameBytes});
        field(2, "rooms", self.rooms, {.size = maxRoomsListed});
    }
    bool operator==(const Listing&) const = default;
};

} // namespace conquer::net
