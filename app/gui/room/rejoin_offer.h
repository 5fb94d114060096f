// Offers to take back the seat that a killed app has left in a room.
#pragma once

#include "app/gui/source/room_directory.h"

#include <QTimer>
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
    /// The room was this device's, and it would host it again.
    Q_PROPERTY(bool own READ isOwn NOTIFY changed)
    /// The room's, as in NearbyModel.
    Q_PROPERTY(QString key READ key NOTIFY changed)

public:
    RejoinOffer(RoomDirectory& directory, QObject* parent);

    /// Reads the folder, and goes on doing so until the offer expires.
    Q_INVOKABLE void look();
    Q_INVOKABLE void decline();

    bool isAvailable() const { return _offered.has_value(); }
    QString host() const;
    QString gameId() const;
    bool isOnServer() const { return _offered && _offered->address.isServer; }
    bool isOwn() const { return _offered && _offered->hosts; }
    QString key() const;
    const std::optional<net::Ticket>& offered() const { return _offered; }

signals:
    void changed();

private:
    void lookBesides(const std::optional<net::Ticket>& spent);
    void show(const std::optional<net::Ticket>& ticket);

    RoomDirectory& _directory;
    std::optional<net::Ticket> _offered;
    QTimer _expiry;
};

} // namespace conquer::gui
