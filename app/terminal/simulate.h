// Bots against each other, with no room and no clock.
#pragma once

#include "app/terminal/printer.h"
#include "net/core/room/room_plan.h"

namespace conquer::terminal {

Summary simulate(const net::RoomPlan& plan, const Settings& seatSettings, int games);

} // namespace conquer::terminal
