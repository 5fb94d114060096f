// The heir's side of a room: it listens under a key of its own, keeps the host's latest copy, and
// counts the guests who knock because they have lost that host.
#pragma once

#include "net/core/session/room_listener.h"

namespace conquer::net {

/// All that it takes to open the room here.
struct Inheritance {
    std::unique_ptr<RoomListener> listener;
    SavedRoom copy;
};

class Standby {
public:
    /// `wanted` comes when this device has lost the host, and so have most of the others.
    Standby(const Catalog& catalog, std::string ownTokenHash, std::function<void()> wanted);

    /// Tells whether it could.
    bool open(const Transports& transports);
    const RoomListener& listener() const { return *_listener; }
    std::string invite() const;

    /// Tells whether the room could go on from that copy.
    bool take(const Value& copy);
    void setHostLost(bool isLost);
    /// It must have taken a copy, and is of no use afterwards.
    Inheritance takeInheritance() { return {std::move(_listener), std::move(_copy).value()}; }

private:
    Goodbye answer(const std::string& tokenHash);
    bool isWanted() const;

    const Catalog& _catalog;
    const std::string _ownTokenHash;
    std::unique_ptr<RoomListener> _listener = std::make_unique<RoomListener>();
    Acceptor _acceptor;
    std::optional<SavedRoom> _copy;
    bool _isHostLost = false;
    /// By a guest's id: when it last knocked.
    std::map<int, Duration> _knocks;
    Alarm _review;
};

} // namespace conquer::net
