// Opens a room to other devices: it listens and advertises on every transport, and encrypts the
// links that come in with the room's own key. The room then asks those from afar for its pass.
#pragma once

#include "net/core/room/room.h"
#include "net/core/transport/transport.h"
#include "net/core/wire/cipher.h"

namespace conquer::net {

/// What makes a room's invite its own.
struct RoomIdentity {
    KeyPair keys;
    QByteArray pass;

    static RoomIdentity generate();
};

class RoomListener : public QObject {
    Q_OBJECT

public:
    explicit RoomListener(RoomIdentity identity = RoomIdentity::generate())
        : _identity(std::move(identity)) {}

    /// Until it serves a room, links go here, and nothing is advertised.
    void standBy(Transport::Accept accept) { _accept = std::move(accept); }
    /// The room must outlast this.
    void serve(Room& room);
    /// See Listener for these four.
    quint16 port() const;
    std::optional<Address> publicAddress() const;
    void setPublicAddress(const Address& address);
    void allowOrigins(const Words& origins);

    /// Gives the reason if one of the transports cannot listen. See Transport::listen for the port.
    Refusal open(const Transports& transports, std::optional<quint16> port);
    const RoomIdentity& identity() const { return _identity; }
    const QByteArray& key() const { return _identity.keys.publicKey; }
    /// With the key and the pass.
    QList<Address> addresses() const;

signals:
    void addressesChanged();

private:
    void advertise();
    /// Tells the room if this device has lost one of its addresses.
    void watchAddresses();

    const RoomIdentity _identity;
    Room* _room = nullptr;
    Transport::Accept _accept;
    std::vector<std::unique_ptr<Listener>> _listeners;
    QList<Address> _lastAddresses;
};

} // namespace conquer::net
