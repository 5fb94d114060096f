// Quick match. Everyone who asks for one opens a room and looks for the others' rooms, and the
// order of their keys settles who goes to whom.
#pragma once

#include "net/core/guest/guest.h"
#include "net/core/room/room.h"
#include "net/core/transport/dialer.h"

namespace conquer::net {

/// Which of the rooms that are waiting to try, after finding nobody for that long.
std::optional<FoundRoom> choosePartner(const QByteArray& ownKey, QList<FoundRoom> waiting,
                                       Duration waited);

class Matchmaker {
public:
    /// Is given the guest that has a seat in another room, and the first thing that it heard.
    using Found = std::function<void(Guest* guest, std::shared_ptr<Dialer> dialer, const Update&)>;

    /// It stops when `found` is called or someone comes to `room`. Guests are `owner`'s children.
    Matchmaker(const Catalog& catalog, Transports transports, Room& room, QByteArray ownKey,
               JoinRequest joinRequest, QObject* owner, Found found);
    ~Matchmaker();

private:
    void consider();
    void attempt(const FoundRoom& partner);

    const Catalog& _catalog;
    const Transports _transports;
    Room& _room;
    const QByteArray _ownKey;
    const JoinRequest _joinRequest;
    QObject* const _owner;
    const Found _found;

    std::optional<NearbyRooms> _nearby;
    /// Since when there has been someone to try.
    std::optional<Duration> _since;
    bool _hasTried = false;
    /// Until when a room is passed over, by its key.
    std::map<QByteArray, Duration> _shunned;
    Guest* _candidate = nullptr;
    /// Ends the connections to the candidate along with the matchmaker.
    QObject _context;
    Alarm _alarm{[this] { consider(); }};
};

} // namespace conquer::net
