// The rooms and servers whose adverts have come lately, each at the best address it was heard from.
#pragma once

#include "net/core/time/alarm.h"
#include "net/core/transport/found_room.h"
#include "net/lan/discovery_socket.h"

namespace conquer::net {

class AdvertCache {
public:
    explicit AdvertCache(const Catalog& catalog) : _catalog(catalog) {}

    /// In the order in which they were found. Each is there once, however many ways it is heard.
    QList<FoundRoom> list() const;

    /// Both tell whether the list may have changed.
    bool take(const ReceivedDatagram& heard);
    bool forgetSilent();

private:
    struct Entry {
        FoundRoom room;
        int rank = 0;
        Duration heard{};
        Duration heardAtAddress{};
    };

    const Catalog& _catalog;
    std::vector<Entry> _entries;
};

} // namespace conquer::net
