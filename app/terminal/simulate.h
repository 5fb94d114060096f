// Bots against each other, with no room and no clock.
#pragma once

#include "app/terminal/printer.h"
#include "net/core/room/room_plan.h"

namespace conquer::terminal {

Summary simulate(const net::RoomPlan& plan, const Settings& seatSettings, int games);

/// Plays so many parties with the plan's bots, or else with as many of mixed skill as it has
/// people, or else of each size.
void simulateParties(const net::RoomPlan& plan, int parties, Printer& printer);

} // namespace conquer::terminal
