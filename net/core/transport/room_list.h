// All the rooms that a player could join, from every source: those nearby, those of the player's
// own servers, and those of servers that announce themselves nearby.
#pragma once

#include "net/core/transport/nearby_rooms.h"
#include "net/core/transport/server_listing.h"

namespace conquer::net {

/// Anyone nearby can announce a server, and each that is followed costs a connection.
constexpr std::size_t maxAnnouncedServers = 4;

class RoomList {
public:
    /// `changed` must not destroy the list.
    RoomList(const Catalog& catalog, Transports transports, std::function<void()> changed);

    void setServers(const QList<Address>& servers);

    QList<FoundRoom> rooms() const;
    /// The player's own come first.
    QList<FoundServer> servers() const;

private:
    struct FollowedServer {
        /// As it was asked for, which may be without a key.
        Address wanted;
        std::unique_ptr<ServerListing> listing;
    };

    void followServers();
    /// Without a second way to a server that is already in the list.
    std::vector<const FollowedServer*> distinctServers() const;

    const Catalog& _catalog;
    const Transports _transports;
    const std::function<void()> _changed;
    NearbyRooms _nearby;
    QList<Address> _own;
    std::vector<FollowedServer> _followed;
};

} // namespace conquer::net
