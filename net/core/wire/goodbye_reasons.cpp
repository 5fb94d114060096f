#include "net/core/wire/goodbye_reasons.h"

namespace conquer::net {

Reason roomFault() {
    return because("Something went wrong in this room, and it had to close.");
}

Reason awayTooLong() {
    return because("You were away for too long, and your place was given up.");
}

Reason hostHasLeft() {
    return because("The host has left.");
}

Reason tooFewInTouch() {
    return because("Most of the room's devices are out of reach.");
}

Reason removedByLeader() {
    return because("The host has removed you from the room.");
}

Reason tooManyMessages() {
    return because("This app sent the host too many messages at once.");
}

Reason notAServer() {
    return because("That is a player's room, and not a server.");
}

Reason needsInvite() {
    return because("You are not on that room's network. Ask the host for the invite, and join "
                   "with all of it.");
}

Reason unreadable(const std::string& detail) {
    return because("The host could not read a message from this app (%1).", detail);
}

} // namespace conquer::net
