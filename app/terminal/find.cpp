#include "app/terminal/find.h"

#include "app/client/server_keys.h"
#include "app/terminal/bluetooth.h"
#include "app/terminal/servers_command.h"

#include <QCoreApplication>
#include <QSet>
#include <QTimer>

namespace conquer::terminal {
namespace {

Reason nothingFound(const Options& options) {
    if (options.server) {
        return because("No rooms were found. Open one with host GAME --server %1.",
                       options.server->text().toStdString());
    }
    return options.bluetooth
               ? because("No games were found. Is your friend close by, and hosting with "
                         "Bluetooth on?")
               : because("No games were found. Is your friend hosting, on the same Wi-Fi?");
}

/// The player's own, after the one that was named.
QList<net::Address> serversToAsk(const Options& options, const store::Servers& own) {
    QList<net::Address> servers = own.addresses();
    if (options.server) {
        servers.removeIf([&](const net::Address& known) {
            return known.hostAndPort() == options.server->hostAndPort();
        });
        servers.prepend(client::withRememberedKey(own, *options.server));
    }
    return servers;
}

} // namespace

std::optional<Reason> findRooms(const Options& options, client::PlayerSession& player,
                                Printer& printer) {
    client::Profile& profile = *player.profile();
    std::optional<client::Failure> failure =
        options.server ? client::refuseChangedKey(profile.servers(), *options.server)
                       : std::nullopt;
    if (failure) {
        return withKeyAdvice(*failure);
    }
    const auto takeNamed = [&](const net::FoundServer& server) {
        if (server.hasOtherKey) {
            failure = client::otherKeyAt(profile.servers(), *options.server, *server.problem);
            QCoreApplication::quit();
        } else if (const auto notice = client::rememberServer(
                       profile, {server.address, server.name}, !options.server->key.isEmpty())) {
            printer.notice(*notice);
        }
    };
    net::Session& session = player.network();
    QObject::connect(&player, &client::PlayerSession::serverNotPinned, &session,
                     [&](const Reason& sentence) { printer.notice(sentence); });
    bool awaitsNamed = options.server.has_value();
    QSet<QString> listed;
    QSet<QString> serversListed;
    QObject::connect(&session, &net::Session::nearbyChanged, &session,
                     [&](const QList<net::FoundRoom>& rooms) {
                         for (const net::FoundRoom& room : rooms) {
                             if (!listed.contains(room.address.roomId())) {
                                 listed.insert(room.address.roomId());
                                 printer.found(room);
                             }
                         }
                     });
    QObject::connect(
        &session, &net::Session::serversChanged, &session,
        [&](const QList<net::FoundServer>& servers) {
            const net::FoundServer first = servers.value(0);
            if (awaitsNamed && !first.isAnnounced && (first.isReached || first.hasOtherKey)) {
                awaitsNamed = false;
                takeNamed(first);
            }
            for (const net::FoundServer& server : servers) {
                const QString id = server.address.hostAndPort();
                if ((server.isReached || server.problem) && !serversListed.contains(id)) {
                    serversListed.insert(id);
                    printer.server(server);
                }
            }
        });
    if (options.bluetooth) {
        useBluetooth(options, session, printer);
    }
    session.setServers(serversToAsk(options, profile.servers()));
    session.setLooking(true);
    QTimer::singleShot(options.findFor, Qt::PreciseTimer, &session, &QCoreApplication::quit);
    QCoreApplication::exec();
    if (failure) {
        return withKeyAdvice(*failure);
    }
    if (listed.isEmpty()) {
        printer.notice(nothingFound(options));
    }
    return std::nullopt;
}

} // namespace conquer::terminal
