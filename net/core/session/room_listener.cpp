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

RoomListener::RoomListener(Room& room) : _room(room), _pass(randomBytes(passBytes).toHex()) {
    _room.setPass(_pass);
    connect(&_room.events(), &RoomEvents::changed, this, &RoomListener::advertise);
    connect(this, &RoomListener::addressesChanged, this, &RoomListener::watchAddresses);
}

Refusal RoomListener::open(const Transports& transports, std::optional<quint16> port) {
    const auto accept = [this](std::unique_ptr<Link> link) {
        _room.admit(SecureLink::asHost(std::move(link), _identity));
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
    _lastAddresses = addresses();
    return std::nullopt;
}

QList<Address> RoomListener::addresses() const {
    QList<Address> addresses;
    for (const std::unique_ptr<Listener>& listener : _listeners) {
        addresses += listener->addresses();
    }
    for (Address& address : addresses) {
        address.key = key();
        address.pass = QString::fromLatin1(_pass);
    }
    return addresses;
}

void RoomListener::watchAddresses() {
    const QList<Address> before = std::exchange(_lastAddresses, addresses());
    if (!hostsOf(_lastAddresses).contains(hostsOf(before))) {
        _room.noteOwnOutage();
    }
}

void RoomListener::advertise() {
    Advert advert = _room.advert();
    advert.key = spellKey(key()).toStdString();
    for (const std::unique_ptr<Listener>& listener : _listeners) {
        listener->advertise(advert);
    }
}

} // namespace conquer::net
