// Keeps the ticket of the room that this app is in, and offers one that a killed app left behind.
#pragma once

#include "app/gui/room/approach.h"
#include "app/store/tickets.h"
#include "net/core/wire/messages.h"

#include <QtQml/qqmlregistration.h>

namespace conquer::gui {

class RejoinOffer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The offer comes from a GameModel.")

    Q_PROPERTY(bool available READ isAvailable NOTIFY changed)
    Q_PROPERTY(QString host READ host NOTIFY changed)
    Q_PROPERTY(QString gameId READ gameId NOTIFY changed)
    Q_PROPERTY(bool onServer READ isOnServer NOTIFY changed)
    /// The room's, as in NearbyModel.
    Q_PROPERTY(QString key READ key NOTIFY changed)

public:
    explicit RejoinOffer(QObject* parent);

    /// Reads the folder, and goes on doing so until the offer expires.
    Q_INVOKABLE void look();
    Q_INVOKABLE void decline();

    bool isAvailable() const { return _offered.has_value(); }
    QString host() const;
    QString gameId() const;
    bool isOnServer() const { return _offered && _offered->address.isServer; }
    QString key() const;
    const std::optional<net::Ticket>& offered() const { return _offered; }
    /// Any ticket for that room, since several copies may have been killed.
    std::optional<net::Ticket> ticketFor(const Approach& approach) const;

    /// Without this, nothing is read or written.
    void keepIn(const QString& dataFolder) { _tickets.emplace(dataFolder); }
    void show(const std::optional<net::Ticket>& ticket);
    /// For the room that this app is now in.
    void keep(const net::Ticket& ticket);
    void leave();
    /// An old ticket was no good, unless it is only that the room could not be reached.
    void takeRefusal(const net::Ticket& ticket, const net::Goodbye& goodbye);

signals:
    void changed();

private:
    std::optional<store::Tickets> _tickets;
    std::optional<net::Ticket> _offered;
    QTimer _expiry;
};

} // namespace conquer::gui
