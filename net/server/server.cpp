#include "net/server/server.h"

#include "net/core/link/graceful_close.h"
#include "net/core/link/secure_link.h"
#include "net/core/wire/goodbye_reasons.h"
#include "net/server/room_names.h"

namespace conquer::net {
namespace {

constexpr Duration sweepEvery = 1s;
constexpr Duration sweepWhileDraining = 50ms;

Reason shuttingDown() {
    return because("The server is shutting down.");
}

Goodbye serverFull(const Reason& which) {
    return {which.then(because("Try again in a while.")), Goodbye::serverFull};
}

/// A copy, for going through rooms that may close meanwhile.
std::vector<Room*> roomsOf(const RoomRegistry& registry) {
    std::vector<Room*> rooms;
    for (const auto& [number, entry] : registry.entries()) {
        rooms.push_back(entry.room);
    }
    return rooms;
}

} // namespace

Server::Server(const Catalog& catalog, Executor& executor, std::string name, KeyPair identity,
               ServerLimits limits)
    : _catalog(catalog), _name(std::move(name)), _identity(std::move(identity)), _limits(limits),
      _acceptor(std::bind_front(&Server::welcome, this), {limits.perAddress, limits.handshakes},
                [this](const QString& origin, Fault fault) { emit shed(origin, fault); }),
      _handshakes({2 * limits.perAddress, Duration(4s) / limits.perAddress}),
      _registry(catalog, executor),
      _queue([this] { return hasSpace(); }, [this](const auto& group) { _registry.merge(group); }),
      _listing([this] { return list(); }, limits.idle) {
    connect(&_registry, &RoomRegistry::opened, this, [this] {
        if (!_sweep.isSet()) {
            _sweep.ringIn(sweepEvery);
        }
    });
    connect(&_registry, &RoomRegistry::waitingRoomChanged, this, [this] { _queue.reviewSoon(); });
    connect(&_registry, &RoomRegistry::closed, this, [this](const RoomRegistry::Entry& entry) {
        _queue.remove(*entry.room);
        _queue.reviewSoon();
    });
}

void Server::keepRoomsOn(std::shared_ptr<RoomShelf> shelf, const Words& left) {
    _registry.setShelf(std::move(shelf));
    for (const std::string& name : left) {
        try {
            _registry.reopen(name);
        } catch (const Malformed& fault) {
            emit faulted(QStringLiteral("A saved room could not be opened again: ") +
                         QString::fromUtf8(fault.what()));
        }
    }
}

void Server::admit(std::unique_ptr<Link> carrier) {
    const QString origin = carrier->origin();
    // Connections that say nothing cost nothing, and must not use up what others at their address
    // need. The acceptor deals with those. This is connected first, so it can stop the handshake.
    const auto secure = std::make_shared<Link*>();
    connect(
        carrier.get(), &Link::received, this,
        [this, origin, secure, plain = carrier.get()] {
            if (!_handshakes.of(origin).take()) {
                disconnect(plain, &Link::received, *secure, nullptr);
                (*secure)->turnAway(Fault::Crowded);
            }
        },
        Qt::SingleShotConnection);
    std::unique_ptr<Link> link = SecureLink::asHost(std::move(carrier), _identity);
    *secure = link.get();
    if (_handshakes.of(origin).wait() > 0s) {
        emit shed(origin, Fault::Crowded);
        link->turnAway(Fault::Crowded);
    } else {
        _acceptor.admit(std::move(link));
    }
}

void Server::welcome(std::unique_ptr<Link> link, const Hello& hello) {
    // A place that is held is within every limit already, and is good while the server drains.
    if (Room* room = _registry.roomHolding(hello.token)) {
        room->welcome(std::move(link), hello);
        return;
    }
    std::optional<Goodbye> refusal = refuse(hello, link->origin());
    if (!refusal) {
        refusal = route(link, hello);
    }
    if (refusal && link) {
        emit refused(link->origin(), *refusal);
        sendAway(std::move(link), *refusal, this);
    }
}

Goodbye Server::refuseReturn(const Hello& hello) const {
    if (std::optional<Goodbye> unheard = _registry.goodbyeFor(hello.token)) {
        return *unheard;
    }
    const std::string name = plainRoomName(hello.room);
    if (const Room* room = _registry.roomCalled(name)) {
        return room->goodbyeFor(hello.token);
    }
    // A queue's room has no name to look it up by, and may well be open.
    return {name.empty() ? because("The server no longer holds your place.")
                         : because("That room has closed.")};
}

std::optional<Goodbye> Server::refuse(const Hello& hello, const QString& origin) {
    if (_isDraining) {
        return Goodbye{shuttingDown()};
    }
    // Whatever else it asks for, so that every hello that gets past here has met the limits.
    if (hello.returning) {
        return refuseReturn(hello);
    }
    if (!hello.isForServer()) {
        return Goodbye{because("That is a server, and not a room. Add it to your servers to see "
                               "its rooms, or to find an opponent there."),
                       Goodbye::server};
    }
    const bool hasTooManyFromThere =
        !hello.browses && _registry.guestsFrom(origin) >= _limits.perAddress;
    if (!hasTooManyFromThere && _registry.guests() + _listing.readers() < _limits.connections) {
        return std::nullopt;
    }
    const Goodbye refusal =
        serverFull(because("Server full: it has as many players as it can take."));
    // Playing comes before reading the listing.
    if (hasTooManyFromThere || hello.browses || _listing.readers() == 0) {
        return refusal;
    }
    _listing.dismissOldest(refusal);
    return std::nullopt;
}

std::optional<Goodbye> Server::route(std::unique_ptr<Link>& link, const Hello& hello) {
    if (hello.browses) {
        _listing.add(std::move(link));
        return std::nullopt;
    }
    // An order is read by its game's own code, before there is a room to answer for that.
    try {
        return !hello.order         ? enter(link, hello)
               : hello.order->quick ? enqueue(link, hello)
                                    : open(link, hello);
    } catch (const std::exception& fault) {
        emit faulted(QString::fromUtf8(fault.what()));
        return Goodbye{roomFault()};
    }
}

std::optional<Goodbye> Server::enter(std::unique_ptr<Link>& link, const Hello& hello) {
    const std::string name = plainRoomName(hello.room);
    if (Room* room = _registry.roomCalled(name)) {
        room->welcome(std::move(link), hello);
        return std::nullopt;
    }
    return Goodbye{because("The server has no room called “%1”.", name)};
}

std::optional<Goodbye> Server::open(std::unique_ptr<Link>& link, const Hello& hello) {
    if (!hasSpace()) {
        return serverFull(because("Server full: it has as many rooms as it can take."));
    }
    Result<RoomPlan> plan = planRoom(_catalog, *hello.order);
    const Result<std::string> code = checkCode(QString::fromStdString(hello.code));
    const Result<std::string> name = nameForNewRoom(_registry, hello);
    if (!plan || !code) {
        return Goodbye{plan ? code.reason() : plan.reason()};
    }
    if (!name) {
        return Goodbye{name.reason(), Goodbye::nameTaken};
    }
    (*plan).code = *code;
    (*plan).name = *name;
    _registry.open(std::move(*plan), false).welcome(std::move(link), hello);
    return std::nullopt;
}

std::optional<Goodbye> Server::enqueue(std::unique_ptr<Link>& link, const Hello& hello) {
    Result<RoomPlan> plan = planRoom(_catalog, *hello.order);
    if (!plan || hello.names.size() != 1) {
        return Goodbye{plan ? because("A guest can take only one seat.") : plan.reason()};
    }
    // Whoever makes a pair shortens the queue.
    const bool makesPair = hasSpace() && _queue.waitingFor(*plan->game) == plan->people - 1;
    if (_queue.size() >= _limits.queue && !makesPair) {
        const Room* const absent = _queue.firstAbsent();
        if (!absent) {
            return serverFull(because("Server full: too many are waiting for a match."));
        }
        _registry.close(*absent, awayTooLong());
    }
    Room& room = _registry.open(std::move(*plan), true);
    _queue.add(room);
    room.welcome(std::move(link), hello);
    return std::nullopt;
}

void Server::drain(Duration deadline) {
    if (std::exchange(_isDraining, true)) {
        _deadline = std::min(_deadline, timeNow() + deadline);
        return;
    }
    _deadline = timeNow() + deadline;
    emit startedDraining(deadline);
    while (_listing.readers() > 0) {
        _listing.dismissOldest({shuttingDown()});
    }
    const Reason warning =
        shuttingDown().then(because("This match has up to %1 s left.", wholeSecondsIn(deadline)));
    for (Room* room : roomsOf(_registry)) {
        room->setHold(room->isUnderWay() ? warning : shuttingDown());
    }
    sweep();
}

void Server::sweep() {
    const Duration now = timeNow();
    for (const Room* room : roomsOf(_registry)) {
        if (_isDraining && (!room->isUnderWay() || now >= _deadline)) {
            _registry.close(*room, shuttingDown());
        } else if (!_isDraining && now - room->lastActivity() >= _limits.idle) {
            _registry.close(*room, because("Nothing has happened for a long time, so the server "
                                           "has closed the room."));
        }
    }
    const bool isEmpty = _registry.entries().empty();
    if (_isDraining && isEmpty) {
        _deadline = std::min(_deadline, now);
        if (links() == 0 || now >= _deadline + linger) {
            emit drained();
            return;
        }
    }
    if (_isDraining || !isEmpty) {
        _sweep.ringIn(_isDraining ? sweepWhileDraining : sweepEvery);
    }
}

Listing Server::list() const {
    Listing listing{_name, {}};
    // If there are too many to list, those with a seat for a newcomer are the ones to show.
    for (const bool wantsSeat : {true, false}) {
        for (const auto& [number, entry] : _registry.entries()) {
            if (!entry.name().empty() && listing.rooms.size() < maxRoomsListed &&
                (entry.room->state().freeSeats() > 0) == wantsSeat) {
                listing.rooms.push_back(entry.room->advert());
                listing.rooms.back().port = 1;
            }
        }
    }
    return listing;
}

} // namespace conquer::net
