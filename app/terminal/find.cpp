#include "app/terminal/find.h"

#include "net/room/session.h"

#include <QCoreApplication>
#include <QSet>
#include <QTimer>

namespace conquer::terminal {

void findRooms(const Catalog& catalog, std::chrono::milliseconds time, Printer& printer) {
    QSet<QByteArray> listed;
    net::Session session(catalog);
    QObject::connect(&session, &net::Session::nearbyChanged, &session,
                     [&](const QList<net::Sighting>& rooms) {
                         for (const net::Sighting& room : rooms) {
                             if (!listed.contains(room.address.key)) {
                                 listed.insert(room.address.key);
                                 printer.found(room);
                             }
                         }
                     });
    session.setLooking(true);
    QTimer::singleShot(time, Qt::PreciseTimer, &session, &QCoreApplication::quit);
    QCoreApplication::exec();
    if (listed.isEmpty()) {
        printer.notice(because("No games were found. Is your friend hosting, on the same Wi-Fi?"));
    }
}

} // namespace conquer::terminal
