// A room that this device hosts, for as long as this object exists. It may be open to other
// devices, and be kept on a shelf for a restart.
#pragma once

#include "net/core/guest/guest.h"
#include "net/core/session/room_listener.h"

namespace conquer::net {

/// What a restart needs to open the same room under the same invite.
struct ShelvedRoom {
    RoomIdentity identity;
    quint16 port = 0;
    std::optional<Address> publicAddress;
    SavedRoom room;

    /// Gives the reason if the bytes are not those that `HostedRoom::keepOn` has written.
    static Result<ShelvedRoom> read(const Catalog& catalog, const QByteArray& bytes);
};

class HostedRoom {
public:
    /// The Room itself belongs to `owner`, so that its goodbyes outlast this object.
    HostedRoom(const Catalog& catalog, Executor& executor, RoomState state, QObject* owner)
        : _room(*new Room(catalog, executor, std::move(state), owner)) {}
    HostedRoom(const HostedRoom&) = delete;
    HostedRoom& operator=(const HostedRoom&) = delete;
    /// The host leaves, and the room is taken off its shelf.
    ~HostedRoom();

    Room& room() const { return _room; }
    /// Null unless it is open to other devices.
    RoomListener* listener() const { return _listener.get(); }
    /// For this device's own guest.
    Guest::Dial localDial() const;

    /// Takes it off its shelf, ahead of its end.
    void unshelve();
    /// The listener must be open.
    void open(std::unique_ptr<RoomListener> listener, const Transports& transports);
    /// It must be open. Without a shelf, or for a second time, it gives false.
    bool keepOn(const std::shared_ptr<RoomShelf>& shelf, const std::string& name);

private:
    Room& _room;
    std::unique_ptr<RoomListener> _listener;
    std::shared_ptr<RoomShelf> _shelf;
    std::string _name;
};

} // namespace conquer::net
