// Keeps a list of the rooms and servers on the local network, for as long as it exists.
#pragma once

#include "net/core/time/alarm.h"
#include "net/core/time/sleep_watch.h"
#include "net/core/transport/transport.h"
#include "net/lan/advert_cache.h"
#include "net/lan/discovery_socket.h"

namespace conquer::net {

class LanFinder final : public Finder {
public:
    /// `changed` must not destroy the finder.
    LanFinder(const Catalog& catalog, Executor& executor, std::function<void()> changed);

    QList<FoundRoom> rooms() const override { return _rooms.list(); }

private:
    void ask();
    void take(const ReceivedDatagram& heard);

    AdvertCache _rooms;
    std::function<void()> _changed;
    DiscoverySocket _socket;
    SleepWatch _sleep;
    Duration _gap = 50ms;
    Alarm _alarm{[this] { ask(); }};
};

} // namespace conquer::net
