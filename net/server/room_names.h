// The names under which a server lists its rooms.
#pragma once

#include "net/server/room_registry.h"

namespace conquer::net {

/// What a guest typed, made plain and cut to the length of a room's name.
std::string plainRoomName(const std::string& typed);

/// The name that the hello asks for, or else its player's, with a number if that is taken. Gives
/// the reason if the name that it asks for is taken.
Result<std::string> nameForNewRoom(const RoomRegistry& registry, const Hello& hello);

} // namespace conquer::net
