// What a host and its guests tell each other so that the room can outlive that host.
// docs/hosts.md explains the steps.
#pragma once

#include "engine/core/fields.h"

namespace conquer::net {

constexpr Limits inviteLimits{.size = 1024};

/// From the host, whenever any of it changes.
struct Will {
    static constexpr Word kind{8, "will"};
    /// Goes up each time that an heir is dropped.
    int serial = 0;
    /// The invite to knock at if the host is lost. Empty if there is no heir, or it is this guest.
    std::string heir = {};
    /// This guest is to be ready to host, and to answer with its invite.
    bool standsBy = false;
    /// For the heir: the room without its secrets, and the number of that copy.
    std::optional<Value> room = std::nullopt;
    int copy = 0;
    /// The host has stopped, and that copy is the last.
    bool handsOver = false;
    /// The room stands still, because too few of its devices are in touch.
    bool waits = false;

    static void fields(auto& self, auto& field) {
        field(1, "serial", self.serial);
        field(2, "heir", self.heir, inviteLimits);
        field(3, "standsBy", self.standsBy, {.sparse = true});
        field(4, "room", self.room, {.sparse = true});
        field(5, "copy", self.copy);
        field(6, "handsOver", self.handsOver, {.sparse = true});
        field(7, "waits", self.waits, {.sparse = true});
    }
    /// Leaves out the copy.
    auto terms() const { return std::tuple(serial, heir, standsBy, waits); }
};

/// What a device can do for a room.
struct Abilities {
    bool canHost = false;
    /// Tells the app that it serves to browsers from another build. Empty if it serves none.
    std::string bundle = {};
    /// In a browser: the origin of its page.
    std::string origin = {};

    static void fields(auto& self, auto& field) {
        field(1, "canHost", self.canHost);
        field(2, "bundle", self.bundle, {.size = 64});
        field(3, "origin", self.origin, {.size = 300});
    }
};

/// A guest's answer to each Will. Once it has confirmed one with no heir, it stays with this host.
struct Confirmation {
    static constexpr Word kind{9, "confirmation"};
    int serial = 0;
    Abilities abilities = {};
    /// From a guest who stands by: its invite, and the last copy that it has been able to read.
    std::string invite = {};
    int copy = 0;

    static void fields(auto& self, auto& field) {
        field(1, "serial", self.serial);
        field(2, "abilities", self.abilities);
        field(3, "invite", self.invite, inviteLimits);
        field(4, "copy", self.copy);
    }
};

} // namespace conquer::net
