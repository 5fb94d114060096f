// Connects a guest to one room, again and again if need be. The first connection settles the host's
// key. If the host is then lost, it is also looked for at other addresses and on other transports,
// unless it is a server.
#pragma once

#include "net/core/transport/nearby_rooms.h"

#include <QPointer>

namespace conquer::net {

class Dialer : public QObject {
public:
    /// `wasReached` is for an address from a ticket.
    Dialer(const Catalog& catalog, Transports transports, Address address, bool wasReached = false)
        : _catalog(catalog), _transports(std::move(transports)), _address(std::move(address)),
          _wasReached(wasReached) {}

    /// Where the host was last reached, with its key.
    const Address& address() const { return _address; }
    bool wasReached() const { return _wasReached; }
    /// Gives an encrypted link.
    std::unique_ptr<Link> dial();
    void stopLooking() { _nearby.reset(); }

private:
    std::optional<Address> foundElsewhere() const;
    void takeFinding();

    const Catalog& _catalog;
    const Transports _transports;
    Address _address;
    bool _wasReached;
    QPointer<Link> _attempt;
    bool _hasDialled = false;
    /// Anyone can send an advert, so the known address takes turns with one that was found, and
    /// an attempt at it is cut short for that only once.
    bool _triedElsewhere = false;
    bool _hasCutShort = false;
    /// If the room is found in several places, those take turns too.
    qsizetype _placesTried = 0;
    std::optional<NearbyRooms> _nearby;
};

} // namespace conquer::net
