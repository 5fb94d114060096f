#include "net/server/room_registry.h"

#include "net/core/wire/cbor.h"
#include "net/core/wire/cipher.h"
#include "net/core/wire/goodbye_reasons.h"
#include "net/core/wire/plain_text.h"

#include <span>

namespace conquer::net {
namespace {

constexpr Duration saveGap = 1500ms;

std::string newShelfName() {
    return randomBytes(8).toHex().toStdString();
}

QString foldedName(const std::string& name) {
    return folded(QString::fromStdString(name));
}

} // namespace

Room* RoomRegistry::roomCalled(const std::string& name) const {
    return _byFoldedName.value(foldedName(name));
}

Room* RoomRegistry::roomHolding(const std::string& token) const {
    const auto place = _places.find(token);
    return place == _places.end() ? nullptr : place->second.room;
}

Room& RoomRegistry::open(RoomPlan plan, bool isWaiting) {
    RoomState state(std::move(plan), Reach::Open);
    if (isWaiting) {
        state.hold = because("You are waiting for an opponent.");
    }
    Entry& entry = add(std::move(state), isWaiting);
    if (!isWaiting) {
        shelve(entry, newShelfName());
    }
    return *entry.room;
}

void RoomRegistry::reopen(const std::string& name) {
    try {
        const SavedRoom saved = readSavedRoom(_catalog, fromCbor(_shelf->find(name)));
        for (const GuestRecord& guest : saved.state.guests) {
            require(!roomHolding(guest.token), "a guest is in two rooms");
        }
        Entry& entry = add(saved.state, false);
        for (const GuestRecord& guest : saved.state.guests) {
            _places[guest.token] = {entry.room, {}};
        }
        shelve(entry, name);
        entry.room->resume(saved.matches);
    } catch (const Malformed&) {
        _shelf->discard(name);
        throw;
    }
}

void RoomRegistry::shelve(Entry& entry, std::string name) {
    if (_shelf) {
        entry.shelved = name;
        entry.room->saveWith(
            [shelf = _shelf, name = std::move(name)](const SavedRoom& room) {
                shelf->keep(name, toCbor(writeSavedRoom(room)));
            },
            saveGap);
    }
}

RoomRegistry::Entry& RoomRegistry::add(RoomState state, bool isWaiting) {
    auto* room = new Room(_catalog, _executor, std::move(state), this);
    room->setPage(_page);
    const qint64 number = ++_lastNumber;
    Entry& entry = _entries[number] = {number, room, isWaiting};
    _numbers[room] = number;
    if (isWaiting) {
        ++_waitingRooms;
    } else if (!entry.name().empty()) {
        _byFoldedName[foldedName(entry.name())] = room;
    }
    // Listeners connect first, and so hear of a room's fault before they hear that it has closed.
    emit opened(entry);
    trackGuestsOf(*room);
    connect(&room->events(), &RoomEvents::changed, this, [this, room] { removeIfEmpty(*room); });
    connect(&room->events(), &RoomEvents::faulted, this, [this, room] { removeIfEmpty(*room); });
    return entry;
}

void RoomRegistry::trackGuestsOf(Room& room) {
    connect(&room.events(), &RoomEvents::welcomed, this,
            [this, &room](const GuestRecord& guest, const QString& origin, bool isBack) {
                if (!isBack) {
                    _places[guest.token] = {&room, origin};
                    ++_guestsByOrigin[origin];
                }
            });
    connect(&room.events(), &RoomEvents::resultUnheard, this,
            [this](const GuestRecord& guest, const Goodbye& goodbye) {
                _unheard.keep(guest.token, goodbye);
            });
    connect(&room.events(), &RoomEvents::dismissed, this, [this](const GuestRecord& guest) {
        const QString origin = _places[guest.token].origin;
        _places.erase(guest.token);
        if (--_guestsByOrigin[origin] <= 0) {
            _guestsByOrigin.remove(origin);
        }
    });
}

void RoomRegistry::merge(const std::vector<Room*>& group) {
    Room& room = *group.front();
    _entries.at(_numbers[&room]).isWaiting = false;
    --_waitingRooms;
    for (Room* other : std::span(group).subspan(1)) {
        if (_numbers.contains(&room)) {
            _places[other->state().guests.front().token].room = &room;
            room.absorb(*other);
        }
        // It is empty by now, unless a fault has closed the first room.
        close(*other, roomFault());
    }
    if (_numbers.contains(&room)) {
        shelve(_entries.at(_numbers[&room]), newShelfName());
    }
    room.setHold(std::nullopt);
}

void RoomRegistry::close(const Room& room, const Reason& reason) {
    if (const auto number = _numbers.constFind(&room); number != _numbers.cend()) {
        _entries.at(*number).room->close({reason});
        removeIfEmpty(room);
    }
}

void RoomRegistry::removeIfEmpty(const Room& room) {
    // This runs after every move, and only a room that is empty or on hold needs its entry.
    if (!room.state().guests.empty() && !room.state().hold) {
        return;
    }
    const auto found = _entries.find(_numbers.value(&room));
    const Entry& entry = found->second;
    if (!room.state().guests.empty()) {
        if (entry.isWaiting) {
            emit waitingRoomChanged();
        }
        return;
    }
    if (!entry.shelved.empty()) {
        entry.room->saveWith({}, {});
        _shelf->discard(entry.shelved);
    }
    _waitingRooms -= entry.isWaiting ? 1 : 0;
    _byFoldedName.remove(foldedName(entry.name()));
    _numbers.remove(&room);
    // Goodbyes that are still on their way outlast the room.
    for (QObject* child : QObjectList(room.children())) {
        if (qobject_cast<Channel*>(child) || qobject_cast<Link*>(child)) {
            child->setParent(this);
        }
    }
    room.events().disconnect(this);
    entry.room->deleteLater();
    const auto gone = _entries.extract(found);
    emit closed(gone.mapped());
}

} // namespace conquer::net
