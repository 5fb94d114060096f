#include "net/core/session/room_listener.h"

#include "net/core/link/invite_search.h"
#include "net/core/link/secure_link.h"

#include <QSet>

namespace conquer::net {
namespace {

QSet<QString> hostsOf(const QList<Address>& addresses) {
    QSet<QString> hosts;
    for (const Address& address : addresses) {
        for (const QString& host : address.hosts()) {
            hosts.insert(address.onlyAt(host).text());
        }
    }
    return hosts;
}

} // namespace

RoomIdentity RoomIdentity::generate() {
    return {KeyPair::generate(), randomBytes(passBytes).toHex()};
}

void RoomListener::serve(Room& room) {
    _room = &room;
    _accept = std::bind_front(&Room::admit, &room);
    room.setPass(_identity.pass);
    allowOrigins(room.state().succession.origins);
    _lastAddresses = addresses();
    connect(&room.events(), &RoomEvents::changed, this, &RoomListener::advertise);
    connect(this, &RoomListener::addressesChanged, this, &RoomListener::watchAddresses);
}

quint16 RoomListener::port() const {
    return _listeners.empty() ? 0 : _listeners.front()->port();
}

std::optional<Address> RoomListener::publicAddress() const {
    return _listeners.empty() ? std::nullopt : _listeners.front()->publicAddress();
}

void RoomListener::setPublicAddress(const Address& address) {
    for (const std::unique_ptr<Listener>& listener : _listeners) {
        listener->setPublicAddress(address);
    }
}

void RoomListener::allowOrigins(const Words& origins) {
    for (const std::unique_ptr<Listener>& listener : _listeners) {
        listener->allowOrigins(origins);
    }
}

Refusal RoomListener::open(const Transports& transports, std::optional<quint16> port) {
    const auto accept = [this](std::unique_ptr<Link> link) {
        _accept(SecureLink::asHost(std::move(link), _identity.keys));
    };
    for (Transport* transport : transports) {
        Result<std::unique_ptr<Listener>> listener = transport->listen(port, accept);
        if (!listener) {
            _listeners.clear();
            return listener.reason();
        }
        connect((*listener).get(), &Listener::addressesChanged, this,
                &RoomListener::addressesChanged);
        _listeners.push_back(std::move(*listener));
    }
    return std::nullopt;
}

QList<Address> RoomListener::addresses() const {
    QList<Address> addresses;
    for (const std::unique_ptr<Listener>& listener : _listeners) {
        addresses += listener->addresses();
    }
    for (Address& address : addresses) {
        address.key = key();
        address.pass = QString::fromLatin1(_identity.pass);
    }
    return addresses;
}

void RoomListener::watchAddresses() {
    const QList<Address> before = std::exchange(_lastAddresses, addresses());
    if (!hostsOf(_lastAddresses).contains(hostsOf(before))) {
        _room->noteOwnOutage();
    }
}

void RoomListener::advertise() {
    Advert advert = _room->advert();
    advert.key = spellKey(key()).toStdString();
    for (const std::unique_ptr<Listener>& listener : _listeners) {
        listener->advertise(advert);
    }
}

} // namespace conquer::net
