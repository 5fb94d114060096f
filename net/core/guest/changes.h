// Says in sentences who has joined, left, lost touch or must move, for the window and the terminal
// alike.
#pragma once

#include "net/core/guest/update.h"

namespace conquer::net {

/// Who has come, gone or come back between two updates. A player who leaves a match is left out,
/// since the match itself tells of that.
std::vector<Reason> changesBetween(const Update& before, const Update& after);

/// Who the room is waiting for to reconnect, and for how long. Nothing if all are in touch.
std::optional<Reason> absenceIn(const Update& update);

/// The one clock to show this player: one that warns before one that does not, and their own before
/// another's. Nothing if none is worth showing.
std::optional<MoveClock> clockToShow(const Update& update);
Reason describeClock(const Update& update, const MoveClock& clock);

} // namespace conquer::net
