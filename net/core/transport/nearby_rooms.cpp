#include "net/core/transport/nearby_rooms.h"

#include <QSet>

namespace conquer::net {

NearbyRooms::NearbyRooms(const Catalog& catalog, const Transports& transports,
                         const std::function<void()>& changed) {
    for (Transport* transport : transports) {
        _finders.push_back(transport->find(catalog, changed));
    }
}

QList<FoundRoom> NearbyRooms::ways() const {
    QList<FoundRoom> ways;
    for (const std::unique_ptr<Finder>& finder : _finders) {
        ways += finder->rooms();
    }
    return ways;
}

QList<FoundRoom> NearbyRooms::rooms() const {
    QList<FoundRoom> rooms;
    QSet<QByteArray> keys;
    for (const FoundRoom& way : ways()) {
        if (!keys.contains(way.address.key)) {
            keys.insert(way.address.key);
            rooms.append(way);
        }
    }
    return rooms;
}

} // namespace conquer::net
