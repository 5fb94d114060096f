// Turns a RoomState into a Value and back, for saving or sending it. The result holds the room's
// code and what each guest has brought, so it is as secret as they are.
#pragma once

#include "net/core/room/room_state.h"

namespace conquer::net {

Value writeRoomState(const RoomState& state);

/// Throws Malformed for anything that a room could not go on from.
RoomState readRoomState(const Catalog& catalog, const Value& value);

} // namespace conquer::net
