// Makes a room findable. It answers queries, and also calls out by itself, so that a broadcast
// that gets through in either direction is enough.
#pragma once

#include "net/discovery/earshot.h"
#include "net/time/allowance.h"

namespace conquer::net {

class Beacon {
public:
    Beacon();
    /// Tells those who are looking that the room has closed.
    ~Beacon();

    /// Nothing is sent before the first.
    void show(const Advert& advert);
    void reopen() { _earshot.reopen(); }

private:
    void announce();
    void answer(const Heard& heard);

    Earshot _earshot;
    std::optional<Advert> _advert;
    Allowance _replies{{512, 2ms}};
    Allowance _announcements{{8, 250ms}};
    Alarm _alarm{[this] { announce(); }};
};

} // namespace conquer::net
