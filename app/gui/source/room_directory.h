// Where a player can go: the rooms nearby, their servers, and a seat that a killed app has left.
// The lists on the screens read it. This base class is a directory with nothing in it,
// LiveDirectory asks the network and the data folder, and the gallery has one that is made up.
#pragma once

#include "app/store/servers.h"
#include "net/core/guest/ticket.h"
#include "net/core/transport/found_room.h"

#include <QObject>

#include <functional>
#include <memory>

namespace conquer::gui {

class RoomDirectory : public QObject {
    Q_OBJECT

public:
    using Probed = std::function<void(const net::FoundServer&)>;

    /// Starts or stops `roomsChanged` and `serversChanged`.
    virtual void setLooking(bool /*isLooking*/) {}
    /// While it is true, looking leaves the player's servers alone.
    virtual void setServersResting(bool /*areResting*/) {}
    virtual void setBluetoothEnabled(bool /*isEnabled*/) {}
    /// Keeps the radio in use for nothing, so that `bluetoothTroubled` tells whether it works.
    virtual void setBluetoothTesting(bool /*isTesting*/) {}

    virtual QList<store::KnownServer> ownServers() const { return {}; }
    /// See store::Servers::withKey.
    virtual Result<net::Address> withKey(const net::Address& address) const { return address; }
    /// Each gives the reason if it could not.
    virtual std::optional<Reason> addServer(const store::KnownServer& /*server*/) { return {}; }
    virtual std::optional<Reason> removeServer(const net::Address& /*address*/) { return {}; }
    /// Asks a server for its name and key. Destroying what it gives stops the asking.
    virtual std::unique_ptr<QObject> probeServer(const net::Address& /*address*/,
                                                 const Probed& /*done*/) {
        return nullptr;
    }

    /// The newest that a killed copy of the app has left.
    virtual std::optional<net::Ticket> abandonedTicket() const { return {}; }
    virtual void discardTicket(const net::Ticket& /*ticket*/) {}

signals:
    /// Whatever was found before is out of date.
    void restarted();
    void roomsChanged(const QList<conquer::net::FoundRoom>& rooms);
    /// How the player's own are doing, and those that announce themselves nearby.
    void serversChanged(const QList<conquer::net::FoundServer>& servers);
    void ownServersChanged();
    void serverNotPinned(const conquer::Reason& sentence);
    /// Why Bluetooth cannot be used just now, or nothing once it can be again.
    void bluetoothTroubled(const std::optional<conquer::Reason>& trouble);
    /// `abandonedTicket` may give another, and no longer gives this one if it is set.
    void ticketsChanged(const std::optional<conquer::net::Ticket>& spent);
};

} // namespace conquer::gui
