// One way for devices to reach each other, such as the local network or Bluetooth. Each program's
// `main` hands in the transports that it has, and nothing in net/core knows any of them by name.
// A transport only carries packets: encryption, ordering and rejoining are added above it.
#pragma once

#include "net/core/link/link.h"
#include "net/core/transport/found_room.h"
#include "net/core/wire/will.h"

#include <functional>

namespace conquer::net {

/// Lets guests connect to one room, for as long as it exists.
class Listener : public QObject {
    Q_OBJECT

public:
    /// Shows the room to those who look for one. It is called again whenever the room may have
    /// changed. The advert has the room's key, and the port is the listener's to fill in.
    virtual void advertise(const Advert& advert) = 0;
    /// What a guest could type to get here, without the key. The likeliest comes first, and is the
    /// one for an invite.
    virtual QList<Address> addresses() const { return {}; }
    /// The port that it has taken, if it has one, and where a router makes that reachable.
    virtual quint16 port() const { return 0; }
    virtual std::optional<Address> publicAddress() const { return std::nullopt; }
    virtual void setPublicAddress(const Address& /*address*/) {}
    /// Lets in browsers whose pages have these origins, besides those that it has served itself.
    virtual void allowOrigins(const Words& /*origins*/) {}

signals:
    void addressesChanged();
};

/// Looks for rooms nearby, for as long as it exists.
class Finder {
public:
    virtual ~Finder() = default;
    virtual QList<FoundRoom> rooms() const = 0;
};

class Transport : public QObject {
    Q_OBJECT

public:
    using Accept = std::function<void(std::unique_ptr<Link> link)>;
    using FoundRoutes = std::function<void(const QList<Address>& routes)>;

    /// By which a program switches it on and off.
    virtual QString name() const = 0;

    virtual bool reaches(const Address& address) const = 0;
    /// Gives what to dial for an address with one host, the likeliest first, at once or later. It
    /// is empty only for a name that is unknown. Nothing comes once `owner` is gone.
    virtual void findRoutes(const Address& address, QObject* /*owner*/, const FoundRoutes& found) {
        found({address});
    }
    /// Starts to connect. What is sent meanwhile waits, and a failure comes as the link's signal.
    virtual std::unique_ptr<Link> dial(const Address& address) = 0;
    /// Connecting takes seconds, where on a network it takes milliseconds.
    virtual bool dialsSlowly() const { return false; }

    /// `port` is the one that the player asked for, and means nothing to some transports.
    virtual Result<std::unique_ptr<Listener>> listen(std::optional<quint16> port,
                                                     Accept accept) = 0;

    /// Adds what this way lets the device do for a room.
    virtual void addAbilities(Abilities& abilities) const { abilities.canHost = true; }

    /// `changed` must not destroy the finder.
    virtual std::unique_ptr<Finder> find(const Catalog& catalog, std::function<void()> changed) = 0;

    // For a transport that the player switches on. Any other is always on.
    /// `adapter` names the piece of hardware to use, or is empty for any.
    virtual void setEnabled(bool /*isEnabled*/, const QString& /*adapter*/) {}
    /// Keeps the hardware in use for nothing, so that `troubled` tells whether it works.
    virtual void setTesting(bool /*isTesting*/) {}

signals:
    /// Why it cannot be used just now, or nothing once it can be again.
    void troubled(const std::optional<conquer::Reason>& trouble);
};

/// Is called on the thread on which the transport will be used.
using TransportFactory = std::function<std::unique_ptr<Transport>()>;

/// The better comes first: a room that is found by two is reached by that one.
using Transports = std::vector<Transport*>;

/// Null if none of them reaches the address.
Transport* transportTo(const Transports& transports, const Address& address);
Abilities abilitiesOf(const Transports& transports);

} // namespace conquer::net
