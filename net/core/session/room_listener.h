// Opens a room to other devices: it listens and advertises on every transport, and encrypts the
// links that come in with the room's own key. The room then asks those from afar for its pass.
#pragma once

#include "net/core/room/room.h"
#include "net/core/transport/transport.h"
#include "net/core/wire/cipher.h"

namespace conquer::net {

class RoomListener : public QObject {
    Q_OBJECT

public:
    /// The room must outlast this.
    explicit RoomListener(Room& room);

    /// Gives the reason if one of the transports cannot listen. See Transport::listen for the port.
    Refusal open(const Transports& transports, std::optional<quint16> port);
    /// Each room has its own.
    const QByteArray& key() const { return _identity.publicKey; }
    /// With the key and the pass.
    QList<Address> addresses() const;

signals:
    void addressesChanged();

private:
    void advertise();
    /// Tells the room if this device has lost one of its addresses.
    void watchAddresses();

    Room& _room;
    const KeyPair _identity = KeyPair::generate();
    const QByteArray _pass;
    std::vector<std::unique_ptr<Listener>> _listeners;
    QList<Address> _lastAddresses;
};

} // namespace conquer::net
