// A room's connections to its guests. It holds the place of a guest who is out of touch, and lets
// guests go.
#pragma once

#include "net/core/room/guest_connection.h"
#include "net/core/room/room_events.h"
#include "net/core/room/unheard_goodbyes.h"

#include <algorithm>

namespace conquer::net {

class RoomGuests {
public:
    RoomGuests(RoomState& state, RoomEvents& events) : _state(state), _events(events) {}

    /// In the order of the state's records.
    auto begin() { return _guests.begin(); }
    auto end() { return _guests.end(); }
    auto begin() const { return _guests.begin(); }
    auto end() const { return _guests.end(); }
    bool isEmpty() const { return _guests.empty(); }
    int size() const { return static_cast<int>(_guests.size()); }

    /// Each gives null if there is none.
    GuestConnection* find(const auto& matches) {
        const auto found = std::find_if(begin(), end(), matches);
        return found == end() ? nullptr : &*found;
    }
    GuestConnection* withId(int id);
    GuestConnection* withToken(const std::string& token);
    GuestConnection* firstPlayerAway();
    GuestConnection* firstSpectatorAway();

    /// The record must be the first of the state's that has no connection.
    GuestConnection& add(GuestRecord& record, Channel& channel);
    /// Moves a guest over from another room, where it must not be in a match.
    GuestConnection& takeFirstOf(RoomGuests& other);
    /// Takes the guest out of its match and the room. `why` is for the log, if there is no goodbye.
    /// A goodbye that has a result is given the match's ending, as it is once the guest has gone.
    void dismiss(GuestConnection& guest, Presence how, std::optional<Goodbye> goodbye,
                 const Reason& why = {});
    /// Dismisses a guest who has broken the protocol, without waiting for it to hear the rest.
    void expel(GuestConnection& guest, const Reason& reason);
    /// What to tell a guest who comes back and finds its place gone.
    Goodbye goodbyeFor(const std::string& token) const;

    /// See Channel. A guest who is dismissed with a result meanwhile waits for that too.
    void withholdNews();
    void releaseNews();
    void dropWithheldNews();

    /// The guest's connection has gone quiet or failed.
    static void loseTouch(GuestConnection& guest);
    /// Gives up the place of a guest who is away.
    void dismissAbsent(GuestConnection& guest);
    /// Adds the time since the last call to each absence.
    void countAbsences();
    /// For how much longer an absent guest's place is held.
    static Duration timeHeld(const GuestConnection& guest);
    /// Dismisses those who have been away for too long, or who ask and never read the answers.
    void dismissLapsed();
    /// How long until the seconds that the lobby shows for an absent guest go down.
    std::optional<Duration> untilNextSecond() const;

    /// Those with these ids are not waited for.
    bool areAllReady(const std::vector<int>& except) const;
    std::chrono::microseconds slowestRoundTrip() const;

private:
    RoomState& _state;
    RoomEvents& _events;
    std::list<GuestConnection> _guests;
    UnheardGoodbyes _unheard{32};
    std::vector<std::pair<Channel*, Goodbye>> _parting;
    Duration _absencesCounted = timeNow();
};

} // namespace conquer::net
