// Keeps the ticket of the room that this copy of the app is in, so that a copy which is killed can
// offer to rejoin, or to host its own room again. A ticket is locked while its copy runs, and so no
// other copy takes its seat.
#pragma once

#include "executor/worker.h"
#include "net/core/guest/ticket.h"
#include "net/core/room/saved_room.h"
#include "net/core/time/alarm.h"

#include <QJsonObject>
#include <QLockFile>

#include <memory>
#include <optional>

namespace conquer::store {

/// Only the host knows whether a seat is still held, and the date may have been changed. So a
/// ticket is offered however old it looks, until this long after it was first found abandoned.
constexpr net::Duration ticketOfferTime = std::chrono::seconds(90);

/// Where the history has the match that a ticket's player was last in.
struct TicketMatch {
    qint64 id = 0;
    int round = 0;

    bool operator==(const TicketMatch&) const = default;
};

QJsonObject toJson(const net::Ticket& ticket);
/// Gives nothing unless it has a key and a token.
std::optional<net::Ticket> ticketFrom(const QJsonObject& object);

class Tickets {
public:
    Tickets(const QString& dataFolder, Executor& executor);
    /// Discards the ticket: an app that closes properly has left its room.
    ~Tickets();

    /// For the rooms that this copy hosts. Each is removed with its ticket, if not before.
    std::shared_ptr<net::RoomShelf> makeShelf() const;

    /// Those of copies that are gone and whose seats may still be held, the newest first.
    QList<net::Ticket> abandoned() const;
    /// The newest of those for that room and that name. Either may be left open.
    std::optional<net::Ticket> find(const std::optional<net::Address>& room,
                                    const std::optional<std::string>& name) const;

    /// In place of the one before. Writing is done by a worker, and a ticket that cannot be written
    /// only means that there will be no offer.
    void keep(const net::Ticket& ticket);
    /// Adds it to the ticket that is kept, if there is one.
    void noteMatch(const TicketMatch& match);
    /// For an abandoned ticket. Its round is 0 if none was noted.
    TicketMatch matchOf(const net::Ticket& ticket) const;
    void discard();
    /// For an abandoned ticket that turned out to be worthless.
    void discard(const net::Ticket& ticket);

private:
    /// Held on the ticket of this copy's room.
    using Lock = std::unique_ptr<QLockFile>;

    QString pathOf(const net::Ticket& ticket) const;

    const QString _folder;
    std::optional<net::Ticket> _kept;
    TicketMatch _match;
    QString _path;
    Worker<Lock> _writer;
};

} // namespace conquer::store
