#include "net/core/transport/room_list.h"

#include <algorithm>

namespace conquer::net {

RoomList::RoomList(const Catalog& catalog, Transports transports, std::function<void()> changed)
    : _catalog(catalog), _transports(std::move(transports)), _changed(std::move(changed)),
      _nearby(catalog, _transports, [this] {
          followServers();
          _changed();
      }) {}

void RoomList::setServers(const QList<Address>& servers) {
    if (std::exchange(_own, servers) != servers) {
        followServers();
        _changed();
    }
}

void RoomList::followServers() {
    QList<Address> wanted = _own;
    for (const FoundRoom& heard : _nearby.rooms()) {
        const bool isKnown = std::any_of(wanted.cbegin(), wanted.cend(), [&](const Address& known) {
            return known.key == heard.address.key;
        });
        if (heard.advert.server && !isKnown &&
            static_cast<std::size_t>(wanted.size() - _own.size()) < maxAnnouncedServers) {
            wanted.append(heard.address);
        }
    }
    std::vector<FollowedServer> before = std::exchange(_followed, {});
    for (const Address& address : std::as_const(wanted)) {
        const auto kept =
            std::find_if(before.begin(), before.end(), [&](const FollowedServer& followed) {
                return followed.listing && (followed.wanted == address ||
                                            followed.listing->server().address == address.server());
            });
        _followed.push_back({address, kept != before.end()
                                          ? std::move(kept->listing)
                                          : std::make_unique<ServerListing>(_catalog, _transports,
                                                                            address, _changed)});
    }
}

std::vector<const RoomList::FollowedServer*> RoomList::distinctServers() const {
    std::vector<const FollowedServer*> distinct;
    for (const FollowedServer& followed : _followed) {
        const FoundServer& server = followed.listing->server();
        const bool isTwin =
            std::any_of(distinct.begin(), distinct.end(), [&](const FollowedServer* other) {
                return other->listing->server().isReached &&
                       other->listing->server().address.key == server.address.key;
            });
        if (!isTwin) {
            distinct.push_back(&followed);
        }
    }
    return distinct;
}

QList<FoundRoom> RoomList::rooms() const {
    QList<FoundRoom> rooms = _nearby.rooms();
    rooms.removeIf([](const FoundRoom& heard) { return heard.advert.server; });
    for (const FollowedServer* followed : distinctServers()) {
        rooms += followed->listing->rooms();
    }
    return rooms;
}

QList<FoundServer> RoomList::servers() const {
    QList<FoundServer> servers;
    for (const FollowedServer* followed : distinctServers()) {
        servers.append(followed->listing->server());
        servers.back().isAnnounced = !_own.contains(followed->wanted);
    }
    return servers;
}

} // namespace conquer::net
