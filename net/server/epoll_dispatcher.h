// An event loop for a thread with thousands of sockets. Qt's own gives every one of them to poll()
// at each wake-up, so each message costs more with each guest. This one uses epoll.
#pragma once

class QAbstractEventDispatcher;

namespace conquer::net {

/// For `setEventDispatcher`, which takes it over. It is null on any system but Linux, and Qt
/// must not be given that. It watches only sockets and pipes, and suits few timers.
QAbstractEventDispatcher* makeEpollDispatcher();

} // namespace conquer::net
