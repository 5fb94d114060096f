// Works out the rows of the list of servers, from those that the player has and those that answer.
#pragma once

#include "app/store/servers.h"
#include "net/core/transport/found_room.h"

#include <QHash>

namespace conquer::gui {

struct ServerRow {
    net::FoundServer server;
    int rooms = 0;

    QString id() const { return server.address.hostAndPort(); }
    bool operator==(const ServerRow&) const = default;
};

/// It has answered, if only to say that it has no space.
bool isFull(const net::FoundServer& server);

/// The player's own in their order, and then those that announce themselves. `roomCounts` is by the
/// server's key.
std::vector<ServerRow> serverRows(const QList<store::KnownServer>& own,
                                  const QList<net::FoundServer>& found,
                                  const QHash<QByteArray, int>& roomCounts);

} // namespace conquer::gui
