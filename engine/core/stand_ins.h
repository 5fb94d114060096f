// In a party nobody is waited for. This gives a bot the seat of whoever is idle or absent, takes it
// away when they return, and counts how much of the match each has missed.
#pragma once

#include "engine/core/referee.h"

namespace conquer {

/// How much of a match someone has played for themselves.
struct Attendance {
    bool hasMoved = false;
    /// From a stand-in's first move on. One that finds nothing to do costs nothing.
    Tick missed = 0;
    /// A bot is playing for them now.
    bool hasStandIn = false;
};

class StandIns {
public:
    /// The first `people` seats are people's. Those in `idle` get a stand-in from the start.
    StandIns(Referee& referee, int people, Viewer idle);

    /// Takes every entry of the match.
    void notice(const Entry& entry);
    /// Brings it up to the match's tick.
    void update(Viewer absent);
    /// The seat's player has shown that they are there.
    void takeBack(Seat seat);

    /// By seat, for the people.
    std::vector<Attendance> attendance() const;

private:
    struct Person {
        Attendance attendance;
        /// For how long the match has waited for their move.
        Tick awaited = 0;
        bool hasBot = false;
        bool isAbsent = false;
    };

    void seatBot(Seat seat);

    Referee& _referee;
    std::vector<Person> _people;
    Tick _updated = 0;
};

} // namespace conquer
