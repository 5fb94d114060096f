#include "app/gui/source/live_directory.h"

#include "app/gui/common/runtime.h"
#include "engine/catalog.h"

namespace conquer::gui {

LiveDirectory::LiveDirectory(client::PlayerSession& player) : _player(player) {
    const net::Session* network = &player.network();
    connect(network, &net::Session::nearbyChanged, this, &RoomDirectory::roomsChanged);
    connect(network, &net::Session::serversChanged, this, &LiveDirectory::takeServers);
    connect(network, &net::Session::transportTroubled, this,
            [this](const QString& name, const std::optional<Reason>& trouble) {
                if (name == net::bluetoothName) {
                    emit bluetoothTroubled(trouble);
                }
            });
    connect(&player, &client::PlayerSession::serversChanged, this, &LiveDirectory::reloadServers);
    connect(&player, &client::PlayerSession::serverNotPinned, this,
            &RoomDirectory::serverNotPinned);
    connect(&player, &client::PlayerSession::ticketSpent, this,
            [this](const net::Ticket& ticket) { emit ticketsChanged(ticket); });
}

void LiveDirectory::setLooking(bool isLooking) {
    // Not on stopping, when the screen still shows the rows as it slides away.
    if (isLooking) {
        emit restarted();
        reloadServers();
        // Another program may have added a server.
        if (_player.profile()) {
            _player.profile()->readServers();
        }
    }
    _player.network().setLooking(isLooking);
}

void LiveDirectory::setServersResting(bool areResting) {
    _areServersResting = areResting;
    reloadServers();
}

void LiveDirectory::setBluetoothEnabled(bool isEnabled) {
    _player.network().setTransportEnabled(net::bluetoothName, isEnabled);
}

void LiveDirectory::setBluetoothTesting(bool isTesting) {
    _player.network().setTransportTesting(net::bluetoothName, isTesting);
}

QList<store::KnownServer> LiveDirectory::ownServers() const {
    return _player.profile() ? _player.profile()->servers().all() : QList<store::KnownServer>();
}

Result<net::Address> LiveDirectory::withKey(const net::Address& address) const {
    return _player.profile() ? _player.profile()->servers().withKey(address) : address;
}

std::optional<Reason> LiveDirectory::addServer(const store::KnownServer& server) {
    return _player.profile() ? _player.profile()->replaceServer(server) : std::nullopt;
}

std::optional<Reason> LiveDirectory::removeServer(const net::Address& address) {
    // If another program has removed it already, that is as good.
    if (_player.profile() && _player.profile()->servers().find(address)) {
        return _player.profile()->removeServer(address);
    }
    reloadServers();
    return std::nullopt;
}

std::unique_ptr<QObject> LiveDirectory::probeServer(const net::Address& address,
                                                    const Probed& done) {
    // A session has one probe at a time, and several screens may each be waiting for theirs.
    auto session = std::make_unique<net::Session>(catalog(), Runtime::current().executor(),
                                                  Runtime::current().transports());
    connect(session.get(), &net::Session::serverProbed, session.get(), done);
    session->probeServer(address);
    return session;
}

void LiveDirectory::discardTicket(const net::Ticket& ticket) {
    if (_player.profile()) {
        _player.profile()->tickets().discard(ticket);
    }
}

void LiveDirectory::reloadServers() {
    _own = ownServers();
    if (_player.profile()) {
        _player.network().setServers(_areServersResting ? QList<net::Address>()
                                                        : _player.profile()->servers().addresses());
    }
    emit ownServersChanged();
}

void LiveDirectory::takeServers(const QList<net::FoundServer>& servers) {
    // A copy, because renaming reloads the list.
    for (const QList<store::KnownServer> own = _own; const store::KnownServer& known : own) {
        for (const net::FoundServer& server : servers) {
            if (server.isReached && server.address == known.address && server.name != known.name) {
                _player.profile()->renameServer({known.address, server.name});
            }
        }
    }
    emit serversChanged(servers);
}

} // namespace conquer::gui
