#include "net/server/room_names.h"

#include "net/core/wire/plain_text.h"

namespace conquer::net {
namespace {

/// Leaves some bytes for a number.
std::string cutTo(int characters, const std::string& name) {
    return plainName(QString::fromStdString(name), characters, maxNameBytes - 8).toStdString();
}

} // namespace

std::string plainRoomName(const std::string& typed) {
    return cutTo(maxNameCharacters, typed);
}

Result<std::string> nameForNewRoom(const RoomRegistry& registry, const Hello& hello) {
    if (const std::string wanted = plainRoomName(hello.room); !wanted.empty()) {
        if (registry.roomCalled(wanted)) {
            return because("The server already has a room called “%1”.", wanted);
        }
        return wanted;
    }
    const std::string player =
        plainRoomName(hello.names.empty() ? hello.watcher : hello.names.front());
    const std::string whole = player.empty() ? "Room" : player;
    std::string name = whole;
    for (int number = 2; registry.roomCalled(name); ++number) {
        const std::string suffix = " " + std::to_string(number);
        name = cutTo(maxNameCharacters - static_cast<int>(suffix.size()), whole) + suffix;
    }
    return name;
}

} // namespace conquer::net
