// Says in sentences who has joined, left or lost touch, for the window and the terminal alike.
#pragma once

#include "net/core/guest/update.h"

namespace conquer::net {

/// Who has come, gone or come back between two updates. A player who leaves a match is left out,
/// since the match itself tells of that.
std::vector<Reason> changesBetween(const Update& before, const Update& after);

/// Who the room is waiting for to reconnect, and for how long. Nothing if all are in touch.
std::optional<Reason> absenceIn(const Update& update);

} // namespace conquer::net
