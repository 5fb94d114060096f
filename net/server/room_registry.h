// A server's open rooms. It finds a room by its name or by the token of a guest in it, and forgets
// a room once the last guest has gone.
#pragma once

#include "net/core/room/room.h"

#include <QHash>

#include <unordered_map>

namespace conquer::net {

class RoomRegistry : public QObject {
    Q_OBJECT

public:
    struct Entry {
        /// Counts from 1, in order of opening.
        qint64 number = 0;
        Room* room = nullptr;
        /// Its one guest is in the queue.
        bool isWaiting = false;
        /// Its name on the shelf, if it is there.
        std::string shelved = {};

        /// Empty for a room of the queue.
        const std::string& name() const { return room->state().plan.name; }
    };

    RoomRegistry(const Catalog& catalog, Executor& executor)
        : _catalog(catalog), _executor(executor) {}

    /// By number.
    const std::map<qint64, Entry>& entries() const { return _entries; }
    /// Each gives null if there is none. Names match whatever their case.
    Room* roomCalled(const std::string& name) const;
    Room* roomHolding(const std::string& token) const;
    /// For a guest who was away when its place was given up in a match. It outlasts the room.
    std::optional<Goodbye> goodbyeFor(const std::string& token) const {
        return _unheard.find(token);
    }

    /// Without those in which players wait for a match.
    int rooms() const { return static_cast<int>(_entries.size()) - _waitingRooms; }
    /// With those whose place is held.
    int guests() const { return static_cast<int>(_places.size()); }
    int guestsFrom(const QString& origin) const { return _guestsByOrigin.value(origin); }

    /// See Lobby::page. It holds for the rooms that are opened from now on.
    void setPage(const std::string& url) { _page = url; }
    /// Keeps its rooms there from now on, but for those in which players wait.
    void setShelf(std::shared_ptr<RoomShelf> shelf) { _shelf = std::move(shelf); }
    /// Opens a room again that an earlier start has left on the shelf. Throws Malformed, and has
    /// then discarded it.
    void reopen(const std::string& name);
    /// The room must be given its first guest at once.
    Room& open(RoomPlan plan, bool isWaiting);
    /// Moves the guests of these waiting rooms into the first, and lets their match start.
    void merge(const std::vector<Room*>& group);
    void close(const Room& room, const Reason& reason);

signals:
    void opened(const conquer::net::RoomRegistry::Entry& entry);
    /// Someone in the queue may have dropped out or come back.
    void waitingRoomChanged();
    /// The room has no guests left, and is about to be deleted.
    void closed(const conquer::net::RoomRegistry::Entry& entry);

private:
    struct Place {
        Room* room = nullptr;
        /// Where the guest first came from.
        QString origin;
    };

    Entry& add(RoomState state, bool isWaiting);
    void shelve(Entry& entry, std::string name);
    void trackGuestsOf(Room& room);
    void removeIfEmpty(const Room& room);

    const Catalog& _catalog;
    Executor& _executor;
    std::optional<std::string> _page;
    std::shared_ptr<RoomShelf> _shelf;
    /// The rooms are this object's children.
    std::map<qint64, Entry> _entries;
    QHash<const Room*, qint64> _numbers;
    QHash<QString, Room*> _byFoldedName;
    /// By the hash of the token. A place outlasts its link, which is all that the acceptor counts.
    std::unordered_map<std::string, Place> _places;
    QHash<QString, int> _guestsByOrigin;
    UnheardGoodbyes _unheard{1024};
    int _waitingRooms = 0;
    qint64 _lastNumber = 0;
};

} // namespace conquer::net
