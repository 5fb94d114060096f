// Decides who may enter a room: by its code, the versions of its game, its seats, its limits and
// its leader's word.
#pragma once

#include "net/core/room/room_code.h"
#include "net/core/room/room_guests.h"
#include "net/core/room/room_matches.h"
#include "net/core/room/waiting_list.h"

namespace conquer::net {

class Admission {
public:
    Admission(const RoomState& state, RoomGuests& guests, const RoomMatches& matches,
              WaitingList& waiting)
        : _state(state), _guests(guests), _matches(matches), _waiting(waiting) {}

    /// While it is shut, newcomers are told that the room is full.
    void setShut(bool isShut) { _isShut = isShut; }
    /// Newcomers from afar must then bring it. A server's rooms have none, and are open to all.
    void setPass(const QByteArray& pass) { _pass = pass; }

    /// For a hello whose token has no place in the room. To let it in, a guest who is out of touch
    /// may be dismissed.
    std::optional<Goodbye> refuseNewcomer(const Link& link, const Hello& hello);
    /// For a hello with the token of this guest.
    static std::optional<Goodbye> refuseReturn(GuestConnection& guest, const Hello& hello);
    /// Between matches, someone who is out of touch makes way for someone who is here.
    Refusal makeRoomFor(int people);

    /// For the app whose place a newer start of it has taken.
    static Goodbye replaced();
    static Reason tooManySpectators();

private:
    /// Even if someone who is out of touch made way.
    bool isFullFor(int people) const;

    const RoomState& _state;
    RoomGuests& _guests;
    const RoomMatches& _matches;
    WaitingList& _waiting;
    bool _isShut = false;
    QByteArray _pass;
    RoomCodeCheck _code;
    TokenBucketsByOrigin _arrivals{arrivalsPerAddress};
};

} // namespace conquer::net
