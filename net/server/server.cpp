// Server: its rooms, from opening to closing.
#include "net/server/server.h"

#include "net/link/farewell.h"
#include "net/wire/partings.h"
#include "net/wire/plain_text.h"

namespace conquer::net {
namespace {

constexpr Duration sweepEvery = 1s;
constexpr Duration sweepWhileDraining = 50ms;

Reason shuttingDown() {
    return because("The server is shutting down.");
}

} // namespace

Server::Server(const Catalog& catalog, std::string name, KeyPair identity, ServerLimits limits)
    : _catalog(catalog), _name(std::move(name)), _identity(std::move(identity)), _limits(limits),
      _door([this](std::unique_ptr<Link> link,
                   const Hello& hello) { welcome(std::move(link), hello); },
            {limits.perAddress, limits.handshakes},
            [this](const QString& origin, Fault fault) { noteShed(origin, fault); }),
      _handshakes({2 * limits.perAddress, Duration(4s) / limits.perAddress}),
      _queue([this] { return hasSpace(); }, [this](const auto& group) { pair(group); }),
      _directory([this] { return list(); }, limits.idle,
                 [this](qint64 number, const Reason& why) { noteLeaving(number, why); }) {}

Room& Server::addRoom(RoomPlan plan, bool isWaiting) {
    const qint64 number = ++_lastRoom;
    const std::string name = plan.name;
    auto* room = new Room(_catalog, std::move(plan), Room::Reach::Open, this);
    _rooms[number] = {room, name, isWaiting};
    _numbers[room] = number;
    if (isWaiting) {
        ++_waitingRooms;
        room->setHold(because("You are waiting for an opponent."));
    } else {
        _named[folded(QString::fromStdString(name))] = number;
    }
    connect(room, &Room::changed, this, [this, number] { tend(number); });
    connect(room, &Room::faulted, this, [this, number](const QString& what) {
        ++_totals.faults;
        emit noted(QStringLiteral("fault"), {{"room", number}, {"what", what}});
        tend(number);
    });
    keepNotesOn(*room, number);
    if (!_sweep.isSet()) {
        _sweep.ringIn(sweepEvery);
    }
    return *room;
}

void Server::pair(const std::vector<Room*>& group) {
    Room& room = *group.front();
    const qint64 number = _numbers[&room];
    _rooms[number].isWaiting = false;
    --_waitingRooms;
    for (Room* other : group) {
        if (other != &room && !_numbers.contains(&room)) {
            close(_numbers[other], roomFault());
        } else if (other != &room) {
            _visitors[keyOf(other->roster().begin()->token)].room = number;
            room.absorb(*other);
            tend(_numbers[other]);
        }
    }
    room.setHold(std::nullopt);
}

void Server::tend(qint64 number) {
    const auto found = _rooms.find(number);
    if (found == _rooms.end()) {
        return;
    }
    const Tenancy& tenancy = found->second;
    Room* const room = tenancy.room;
    if (!room->roster().isEmpty()) {
        if (tenancy.isWaiting) {
            _queue.reviewSoon();
        }
        return;
    }
    noteEnd(number, nullptr);
    if (tenancy.isWaiting) {
        --_waitingRooms;
        _queue.remove(*room);
    }
    _named.remove(folded(QString::fromStdString(tenancy.name)));
    _numbers.remove(room);
    _rooms.erase(found);
    // Goodbyes that are still on their way outlast the room.
    for (QObject* child : QObjectList(room->children())) {
        if (qobject_cast<Channel*>(child) || qobject_cast<Link*>(child)) {
            child->setParent(this);
        }
    }
    room->disconnect(this);
    room->deleteLater();
    _queue.reviewSoon();
}

void Server::close(qint64 number, const Reason& reason) {
    _rooms.at(number).room->close(reason);
    tend(number);
}

void Server::drain(Duration deadline) {
    if (std::exchange(_isDraining, true)) {
        _deadline = std::min(_deadline, timeNow() + deadline);
        return;
    }
    _deadline = timeNow() + deadline;
    emit noted(QStringLiteral("draining"),
               {{"matches", figures().matches}, {"seconds", wholeSecondsIn(deadline)}});
    while (_directory.size() > 0) {
        _directory.dismissOldest({shuttingDown()});
    }
    const Reason warning =
        shuttingDown().then(because("This match has up to %1 s left.", wholeSecondsIn(deadline)));
    for (const Room* room : _numbers.keys()) {
        if (const auto found = _rooms.find(_numbers.value(room)); found != _rooms.end()) {
            found->second.room->setHold(found->second.room->isUnderWay() ? warning
                                                                         : shuttingDown());
        }
    }
    sweep();
}

void Server::sweep() {
    const Duration now = timeNow();
    std::vector<qint64> due;
    for (const auto& [number, tenancy] : _rooms) {
        if (_isDraining ? !tenancy.room->isUnderWay() || now >= _deadline
                        : now - tenancy.room->lastStirred() >= _limits.idle) {
            due.push_back(number);
        }
    }
    for (const qint64 number : due) {
        close(number, _isDraining ? shuttingDown()
                                  : because("Nothing has happened for a long time, so the server "
                                            "has closed the room."));
    }
    if (_isDraining && _rooms.empty()) {
        _deadline = std::min(_deadline, now);
        if (_door.links() == 0 || now >= _deadline + linger) {
            emit drained();
            return;
        }
    }
    if (_isDraining || !_rooms.empty()) {
        _sweep.ringIn(_isDraining ? sweepWhileDraining : sweepEvery);
    }
}

Listing Server::list() const {
    Listing listing{_name, {}};
    // If there are too many to list, those with a seat for a newcomer are the ones to show.
    for (const bool wantsSeat : {true, false}) {
        for (const auto& [number, tenancy] : _rooms) {
            if (!tenancy.name.empty() && listing.rooms.size() < maxRoomsListed &&
                (tenancy.room->roster().freeSeats() > 0) == wantsSeat) {
                listing.rooms.push_back(tenancy.room->advert());
                listing.rooms.back().port = 1;
            }
        }
    }
    return listing;
}

} // namespace conquer::net
