// Where the room that a GameModel shows is, and how others can get to it.
#pragma once

#include "app/client/destination.h"
#include "app/gui/room/server_list.h"

namespace conquer::gui {

class RoomLocation {
public:
    /// Servers' names come from the list.
    explicit RoomLocation(const ServerList& servers) : _servers(servers) {}

    /// The player sets off for another room.
    void reset(const client::Destination& destination);
    /// Of another device's room, once more is known of it.
    void setAddress(const net::Address& address) { _address = address; }
    /// Those at which others can join.
    void setInviteAddresses(const QList<net::Address>& addresses) { _inviteAddresses = addresses; }
    /// See net::Lobby::page.
    void setServerPage(const std::optional<std::string>& url) { _serverPage = url; }

    /// What to call the room while connecting. Empty for this device's own.
    QString destination() const { return _destination; }
    QStringList addresses() const;
    QString invite() const;
    /// For each address at which browsers can join: its `link`, the `address` to type, and its
    /// `port`.
    QVariantList links() const;
    bool isOnServer() const { return _address.isServer; }
    bool isOverBluetooth() const { return !_address.device.isEmpty(); }
    /// These two are empty unless it is on a server.
    QString serverName() const;
    QString serverInvite() const;

private:
    const ServerList& _servers;
    net::Address _address;
    QString _destination;
    QList<net::Address> _inviteAddresses;
    std::optional<std::string> _serverPage;
};

} // namespace conquer::gui
