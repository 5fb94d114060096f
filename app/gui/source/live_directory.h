// The rooms and servers that a player's session really finds, and those that their profile holds.
#pragma once

#include "app/client/player_session.h"
#include "app/gui/source/room_directory.h"

namespace conquer::gui {

class LiveDirectory final : public RoomDirectory {
public:
    explicit LiveDirectory(client::PlayerSession& player);

    void setLooking(bool isLooking) override;
    void setServersResting(bool areResting) override;
    void setBluetoothEnabled(bool isEnabled) override;
    void setBluetoothTesting(bool isTesting) override;

    QList<store::KnownServer> ownServers() const override;
    Result<net::Address> withKey(const net::Address& address) const override;
    std::optional<Reason> addServer(const store::KnownServer& server) override;
    std::optional<Reason> removeServer(const net::Address& address) override;
    std::unique_ptr<QObject> probeServer(const net::Address& address, const Probed& done) override;

    std::optional<net::Ticket> abandonedTicket() const override { return _player.findTicket(); }
    void discardTicket(const net::Ticket& ticket) override;

private:
    /// Tells the session which servers to ask, and the lists that they have changed.
    void reloadServers();
    void takeServers(const QList<net::FoundServer>& servers);

    client::PlayerSession& _player;
    /// As of the last `reloadServers`.
    QList<store::KnownServer> _own;
    bool _areServersResting = false;
};

} // namespace conquer::gui
