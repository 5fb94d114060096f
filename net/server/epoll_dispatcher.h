// An event loop for a thread with thousands of sockets. Qt's own gives every one of them to poll()
// at each wake-up, so each message costs more with each guest. This one uses epoll.
#pragma once

class QAbstractEventDispatcher;

namespace conquer::net {

/// For `setEventDispatcher`, which takes it over. It is null, and so leaves Qt's own in place, on
/// any system but Linux. It watches only sockets and pipes, and suits few timers.
QAbstractEventDispatcher* makeEpollDispatcher();

} // namespace conquer::net
