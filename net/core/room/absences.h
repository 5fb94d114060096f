// Decides whose fault it is that a player is out of touch, and what follows when they stay away. To
// a host that has slept or lost its network, it is the others who seem to have gone. Such an
// absence is excused, and can cost nobody the match.
#pragma once

#include "net/core/room/match_audience.h"
#include "net/core/time/sleep_watch.h"

namespace conquer::net {

class Absences {
public:
    /// The audience must outlast it.
    explicit Absences(MatchAudience& audience) : _audience(audience) {}

    /// Ask it whenever the match wakes, which is at least once a second.
    bool hasHostSlept() { return _sleep.hasSlept(); }
    /// The host was itself out of reach until now. That excuses whoever is away, or is about to be.
    void noteOwnOutage();
    /// Call it when a guest has just lost touch.
    void review(const Match& match);
    /// Call it just before an absent guest's place is given up. It makes the match void unless the
    /// result would be fair. Tells whether the guest forfeits.
    bool ruleOnLapse(Match& match, const GuestConnection& guest) const;

private:
    /// Whether one of the host's own players stands worse than this guest.
    bool isHostBehind(const Match& match, const GuestConnection& guest) const;

    MatchAudience& _audience;
    /// A shorter sleep makes no guest give up its connection.
    SleepWatch _sleep{2500ms};
    std::optional<Duration> _ownOutage;
};

} // namespace conquer::net
