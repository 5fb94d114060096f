// Reasons for ending a connection that more than one part of a host gives.
#pragma once

#include "engine/core/reason.h"

namespace conquer::net {

Reason roomFault();
Reason awayTooLong();
Reason hostHasLeft();
Reason tooFewInTouch();
Reason removedByLeader();
Reason tooManyMessages();
Reason notAServer();
Reason needsInvite();
Reason unreadable(const std::string& detail);

} // namespace conquer::net
