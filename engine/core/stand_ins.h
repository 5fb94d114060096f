// In a party nobody is waited for. This gives a bot the seat of whoever is idle or absent, takes it
// away when they return, and counts how much of the match each has missed.
#pragma once

#include "engine/core/referee.h"

namespace conquer {

/// How much of a match someone has played for themselves.
struct Attendance {
    bool hasMoved = false;
    /// From a stand-in's first move on, or from the start of the turn that it took over. One that
    /// finds nothing to do costs nothing.
    Tick missed = 0;
    /// A bot is playing for them now.
    bool hasStandIn = false;

    static void fields(auto& self, auto& field) {
        field(1, "moved", self.hasMoved);
        field(2, "missed", self.missed);
        field(3, "standIn", self.hasStandIn);
    }
};

class StandIns {
public:
    /// The first `people` seats are people's. Those in `idle` get a stand-in from the start.
    StandIns(Referee& referee, int people, Viewer idle);

    /// Carries on from what `attendance` gave.
    void restore(const std::vector<Attendance>& bySeat);
    /// Takes every entry of the match.
    void notice(const Entry& entry);
    /// Brings it up to the match's tick.
    void update(Viewer absent);
    /// The seat's player has shown that they are there. That does not call off a bot who has yet to
    /// move, or they could keep the others waiting for ever.
    void noteSignOfLife(Seat seat);
    /// Call it just before an action of the seat's own player. A legal move calls off any bot.
    void noteAction(Seat seat, const Action& action);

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
    void takeBack(Seat seat);

    Referee& _referee;
    std::vector<Person> _people;
    Tick _updated = 0;
};

} // namespace conquer
