// Who is in a room, and who sits where in its next match: people in order of arrival, then bots.
#pragma once

#include "net/room/member.h"
#include "net/room/room_plan.h"

#include <list>

namespace conquer::net {

class Roster {
public:
    explicit Roster(const RoomPlan& plan) : _plan(plan) {}

    auto begin() { return _members.begin(); }
    auto end() { return _members.end(); }
    std::size_t size() const { return _members.size(); }

    Member& add(Channel* channel) { return _members.emplace_back(channel); }
    void remove(const Member& member);
    Member* holder(Seat seat);

    /// Checks what a guest has asked for, and makes its names fit to show.
    Result<std::vector<Entrant>> vet(const Member& member, const Hello& hello) const;
    void admit(Member& member, std::vector<Entrant> entrants);

    int people() const;
    /// How many more people a match needs. A rematch goes ahead with fewer, if it is still a game.
    int vacancies(bool isRematch) const;
    bool areAllReady() const;
    std::chrono::microseconds slowestRoundTrip() const;
    std::vector<Attendee> attendeesFor(const Member& viewer) const;

    /// Gives everyone their seats for a new match.
    Setup seatAll(int round);

private:
    const RoomPlan& _plan;
    std::list<Member> _members;
};

} // namespace conquer::net
