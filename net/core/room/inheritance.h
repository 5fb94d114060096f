// What an heir is given of a room, and how it makes a room of that again. It is given no secret
// that it can read: each guest's are sealed with a key that only that guest can bring.
#pragma once

#include "net/core/room/guest_connection.h"
#include "net/core/room/saved_room.h"

namespace conquer::net {

SavedRoom copyForHeir(SavedRoom room);

/// The heir comes first, and every seat has made-up secrets until its guest is back. With the
/// invite of a host who has not handed the room over, it is only claimed.
SavedRoom inherit(SavedRoom copy, const std::optional<std::string>& lostHost);

/// Gives a guest who has come back its own secrets, if they are still sealed. It then needs a
/// snapshot of its match.
void unsealSecrets(GuestConnection& guest, const std::string& sealKey, const RoomPlan& plan);

} // namespace conquer::net
