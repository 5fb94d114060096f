// The rooms and servers that have called out lately, each at the best address it was heard from.
#pragma once

#include "net/discovery/earshot.h"
#include "net/discovery/sighting.h"
#include "net/time/alarm.h"

namespace conquer::net {

class HeardRooms {
public:
    explicit HeardRooms(const Catalog& catalog) : _catalog(catalog) {}

    /// In the order in which they were found. Each is there once, however many ways it is heard.
    QList<Sighting> list() const;

    /// Both tell whether the list may have changed.
    bool take(const Heard& heard);
    bool forgetSilent();

private:
    struct Entry {
        Sighting sighting;
        int rank = 0;
        Duration heard{};
        Duration heardAtAddress{};
    };

    const Catalog& _catalog;
    std::vector<Entry> _entries;
};

} // namespace conquer::net
