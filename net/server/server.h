// Many rooms behind one key. It takes each guest to their room or to the queue, and keeps all of
// them within its limits. It opens no socket itself, and ServerMonitor keeps its log.
#pragma once

#include "net/core/wire/cipher.h"
#include "net/server/listing_publisher.h"
#include "net/server/match_queue.h"
#include "net/server/room_registry.h"

namespace conquer::net {

struct ServerLimits {
    /// Those of the queue's matches count, and those in which players wait for one do not.
    int rooms = 1000;
    /// Players, spectators and readers of the listing. A place that is held for someone counts.
    int connections = 2000;
    int queue = 256;
    int perAddress = 256;
    /// More than one address may have, so that no address can push out another's.
    std::size_t handshakes = 512;
    /// For a room in which nobody has asked for anything, and nobody's clock is running.
    Duration idle = 30min;
};

class Server : public QObject {
    Q_OBJECT

public:
    /// Bots think on the executor.
    Server(const Catalog& catalog, Executor& executor, std::string name, KeyPair identity,
           ServerLimits limits);

    /// Tells guests that browsers can join too. See Lobby::page.
    void setPage(const std::string& url) { _registry.setPage(url); }
    /// Keeps its rooms there, and opens again those with these names. Call it before `admit`.
    void keepRoomsOn(std::shared_ptr<RoomShelf> shelf, const Words& left);
    /// Takes a link that is not encrypted yet.
    void admit(std::unique_ptr<Link> carrier);
    /// Starts no more matches, and closes each room when its match is over or the time is up.
    void drain(Duration deadline);
    bool isDraining() const { return _isDraining; }

    const Catalog& catalog() const { return _catalog; }
    const RoomRegistry& registry() const { return _registry; }
    const MatchQueue& queue() const { return _queue; }
    const ListingPublisher& listing() const { return _listing; }
    /// With those that are still shaking hands, or saying goodbye.
    int links() const { return _acceptor.links(); }

signals:
    /// A connection ended before its hello.
    void shed(const QString& origin, conquer::net::Fault fault);
    /// A hello was refused before it reached any room.
    void refused(const QString& origin, const conquer::net::Goodbye& goodbye);
    /// A game threw an exception as it read an order, or a saved room could not be read.
    void faulted(const QString& what);
    void startedDraining(conquer::net::Duration deadline);
    /// The last goodbye has been heard, or has had its time.
    void drained();

private:
    void welcome(std::unique_ptr<Link> link, const Hello& hello);
    /// For a guest who wants only its old place, and has none.
    Goodbye refuseReturn(const Hello& hello) const;
    std::optional<Goodbye> refuse(const Hello& hello, const QString& origin);
    /// Each of these four either takes the link, or gives the refusal and leaves the link alone.
    std::optional<Goodbye> route(std::unique_ptr<Link>& link, const Hello& hello);
    std::optional<Goodbye> enter(std::unique_ptr<Link>& link, const Hello& hello);
    std::optional<Goodbye> open(std::unique_ptr<Link>& link, const Hello& hello);
    std::optional<Goodbye> enqueue(std::unique_ptr<Link>& link, const Hello& hello);

    /// Closes the rooms that are idle or, while draining, have no match left to finish.
    void sweep();
    bool hasSpace() const { return _registry.rooms() < _limits.rooms; }
    Listing list() const;

    const Catalog& _catalog;
    const std::string _name;
    const KeyPair _identity;
    const ServerLimits _limits;
    Acceptor _acceptor;
    /// A handshake costs far more than anything else that a stranger can ask for.
    TokenBucketsByOrigin _handshakes;
    RoomRegistry _registry;
    MatchQueue _queue;
    ListingPublisher _listing;
    bool _isDraining = false;
    Duration _deadline{};
    Alarm _sweep{[this] { sweep(); }};
};

} // namespace conquer::net
