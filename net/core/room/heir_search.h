// Finds the guest who would best host the room next: it asks that one to stand by, and checks that
// it can be called.
#pragma once

#include "net/core/link/address.h"
#include "net/core/link/knocker.h"
#include "net/core/room/room_guests.h"

namespace conquer::net {

/// How a room reaches the device of one of its guests, and what it can do itself.
struct Neighbourhood {
    std::function<std::unique_ptr<Link>(const Address&)> dial;
    Abilities own;

    /// Null if the invite is not one with a key.
    std::unique_ptr<Knocker> knock(const std::string& invite, const std::string& tokenHash,
                                   Knocker::Answered answered) const;
};

class HeirSearch {
public:
    /// `wake` has the room take another step.
    HeirSearch(RoomGuests& guests, const Neighbourhood& neighbourhood, std::function<void()> wake)
        : _guests(guests), _neighbourhood(neighbourhood), _wake(std::move(wake)) {}

    /// Takes the search a step further. Gives the heir once there is one, and otherwise null.
    GuestConnection* step();
    void stop();
    /// The id of the guest who has been asked, or 0.
    int candidate() const { return _candidate; }
    /// Null if nobody will do.
    GuestConnection* best() const;
    /// Whether this heir is still as good as any, and the room still needs one.
    bool isBest(const GuestConnection& heir) const;
    /// Leaves the guest out of the search for a while.
    void reject(GuestConnection& guest);

private:
    /// Higher is better, and 0 will not do.
    int rankOf(const GuestConnection& guest) const;

    RoomGuests& _guests;
    const Neighbourhood& _neighbourhood;
    const std::function<void()> _wake;
    int _candidate = 0;
    std::unique_ptr<Knocker> _probe;
    bool _hasAnswered = false;
    Alarm _patience{[this] { _wake(); }};
    Alarm _pardon{[this] { _wake(); }};
};

/// With fewer, the last one has nobody to play with, and cannot tell who it is that has gone.
constexpr int fewestForHeir = 3;

} // namespace conquer::net
