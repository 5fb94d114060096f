// Closing a connection so that the other end learns why.
#pragma once

#include "net/core/link/link.h"
#include "net/core/time/alarm.h"
#include "net/core/wire/messages.h"

namespace conquer::net {

/// Closing at once could reset the connection, and take the last messages with it.
constexpr Duration linger = 2s;

/// Says why on a link that has no channel, and closes it once that has had time to arrive.
void sendAway(std::unique_ptr<Link> link, const Goodbye& goodbye, QObject* parent);

/// It has been sent away, and may be deleted sooner to make room.
bool isLeaving(const Link& link);

} // namespace conquer::net
