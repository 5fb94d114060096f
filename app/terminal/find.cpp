#include "app/terminal/find.h"

#include "app/terminal/bluetooth.h"

#include <QCoreApplication>
#include <QSet>
#include <QTimer>

namespace conquer::terminal {

void findRooms(const Options& options, client::PlayerSession& player, Printer& printer) {
    net::Session& session = player.network();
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
    QObject::connect(&session, &net::Session::serversChanged, &session,
                     [&](const QList<net::FoundServer>& servers) {
                         for (const net::FoundServer& server : servers) {
                             const QString id = server.address.hostAndPort();
                             if ((server.isReached || server.problem) &&
                                 !serversListed.contains(id)) {
                                 serversListed.insert(id);
                                 printer.server(server);
                             }
                         }
                     });
    const store::Servers& own = player.profile()->servers();
    QList<net::Address> servers = own.addresses();
    if (options.server && !own.find(*options.server)) {
        servers.prepend(*options.server);
    }
    if (options.bluetooth) {
        useBluetooth(options, session, printer);
    }
    session.setServers(servers);
    session.setLooking(true);
    QTimer::singleShot(options.findFor, Qt::PreciseTimer, &session, &QCoreApplication::quit);
    QCoreApplication::exec();
    if (listed.isEmpty() && options.server) {
        printer.notice(because("No rooms were found. Open one with host GAME --server %1.",
                               options.server->text().toStdString()));
    } else if (listed.isEmpty()) {
        printer.notice(
            options.bluetooth
                ? because("No games were found. Is your friend close by, and hosting with "
                          "Bluetooth on?")
                : because("No games were found. Is your friend hosting, on the same Wi-Fi?"));
    }
}

} // namespace conquer::terminal
