// Keeps a list of the rooms and servers that call out nearby, for as long as it exists.
#pragma once

#include "net/discovery/earshot.h"
#include "net/discovery/heard_rooms.h"
#include "net/time/alarm.h"
#include "net/time/sleep_watch.h"

namespace conquer::net {

class Finder {
public:
    /// `changed` must not destroy the finder.
    Finder(const Catalog& catalog, std::function<void()> changed);

    QList<Sighting> rooms() const { return _rooms.list(); }

private:
    void ask();
    void take(const Heard& heard);

    HeardRooms _rooms;
    std::function<void()> _changed;
    Earshot _earshot;
    SleepWatch _sleep;
    Duration _gap = 50ms;
    Alarm _alarm{[this] { ask(); }};
};

} // namespace conquer::net
