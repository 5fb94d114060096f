// The way into another device's room, kept so that it can be tried again with a code or to watch.
#pragma once

#include "net/core/link/address.h"

namespace conquer::gui {

struct Approach {
    net::Address address;
    /// The host's name, or the room's on a server, if it is known.
    std::string place = {};
    std::string name = {};
    std::string code = {};
    bool watches = false;
    /// The room is known to have a code, so there is no point in knocking without one.
    bool locked = false;
};

} // namespace conquer::gui
