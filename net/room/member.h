// A guest as the room sees it. All that the room tells a guest leaves through here, and so this is
// the one place where secrets are filtered.
#pragma once

#include "engine/core/match.h"
#include "net/link/channel.h"

namespace conquer::net {

class Member {
public:
    explicit Member(Channel* ownChannel) : channel(ownChannel) {}

    Channel* const channel;
    /// Has said hello, and was let in.
    bool admitted = false;
    /// One for each seat that this guest plays.
    std::vector<Entrant> entrants;
    bool ready = true;
    /// Is being told about the current match, in these seats.
    bool following = false;
    std::vector<Seat> seats;
    std::chrono::microseconds roundTrip{};

    bool holds(Seat seat) const;

    void tell(const Lobby& lobby);
    void tell(const Game& game, const State& before, const Entry& entry);
    void tell(Answer answer);
    void tellGesture(const Match& match, Seat seat, const Action& gesture) const;
    /// Replaces the guest's state with its view of this one.
    void tellAll(const Match& match);

    /// Sends what it has been told as one message. `match` is null before the first.
    void flush(const Match* match);

private:
    void send(Tick tick);

    News _news;
    Lobby _lobby;
    Tick _sentTick = 0;
    int _entriesSinceDigest = 0;
};

} // namespace conquer::net
