#include "app/gui/room/server_rows.h"

#include <algorithm>

namespace conquer::gui {
namespace {

net::FoundServer stateOfOwn(const store::KnownServer& own, const QList<net::FoundServer>& found) {
    net::FoundServer server;
    // Of two ways to one server, only the first is reported.
    for (const net::FoundServer& other : found) {
        if (other.address.key == own.address.key) {
            server = other;
        }
        if (other.address == own.address) {
            break;
        }
    }
    server.address = own.address;
    server.name = own.name;
    server.isAnnounced = false;
    return server;
}

} // namespace

bool isFull(const net::FoundServer& server) {
    return !server.isReached && !server.hasOtherKey && server.problem &&
           server.problem->text.starts_with("Server full");
}

std::vector<ServerRow> serverRows(const QList<store::KnownServer>& own,
                                  const QList<net::FoundServer>& found,
                                  const QHash<QByteArray, int>& roomCounts) {
    std::vector<ServerRow> rows;
    const auto add = [&](const net::FoundServer& server) {
        rows.push_back({server, server.isReached ? roomCounts.value(server.address.key) : 0});
    };
    for (const store::KnownServer& known : own) {
        add(stateOfOwn(known, found));
    }
    for (const net::FoundServer& server : found) {
        const bool isListed = std::any_of(rows.begin(), rows.end(), [&](const ServerRow& row) {
            return row.id() == server.address.hostAndPort() ||
                   row.server.address.key == server.address.key;
        });
        // An advert alone, which anyone can send, is not worth a row.
        if (server.isAnnounced && !isListed && (server.isReached || isFull(server))) {
            add(server);
        }
    }
    return rows;
}

} // namespace conquer::gui
