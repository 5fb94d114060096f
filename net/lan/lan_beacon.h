// Makes a room findable on the local network. It answers queries, and also broadcasts its advert by
// itself, so that a broadcast that gets through in either direction is enough.
#pragma once

#include "net/core/time/token_bucket.h"
#include "net/lan/discovery_socket.h"

namespace conquer::net {

class LanBeacon {
public:
    /// Hears of each device that looks for rooms.
    using Asked = std::function<void(const QHostAddress& seeker)>;

    explicit LanBeacon(Executor& executor, Asked asked = {});
    /// Tells those who are looking that the room has closed.
    ~LanBeacon();

    /// Nothing is sent before the first.
    void show(const Advert& advert);
    void reopen() { _socket.reopen(); }

private:
    void announce();
    void answer(const ReceivedDatagram& heard);

    const Asked _asked;
    DiscoverySocket _socket;
    std::optional<Advert> _advert;
    TokenBucket _replies{{512, 2ms}};
    TokenBucket _announcements{{8, 250ms}};
    Alarm _alarm{[this] { announce(); }};
};

} // namespace conquer::net
