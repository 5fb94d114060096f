#include "engine/core/stand_ins.h"

#include <utility>

namespace conquer {

StandIns::StandIns(Referee& referee, int people, Viewer idle) : _referee(referee), _people(people) {
    for (Seat seat = 0; seat < people; ++seat) {
        if (idle[seat]) {
            seatBot(seat);
            _people[seat].attendance.hasStandIn = true;
        }
    }
}

void StandIns::restore(const std::vector<Attendance>& bySeat) {
    _updated = _referee.match().table().tick;
    for (Seat seat = 0; seat < std::ssize(_people); ++seat) {
        _people[seat].attendance = bySeat.at(seat);
        if (bySeat[seat].hasStandIn) {
            seatBot(seat);
        }
    }
}

void StandIns::notice(const Entry& entry) {
    if (entry.cause && entry.cause->seat < std::ssize(_people)) {
        Person& person = _people[entry.cause->seat];
        if (person.hasBot && !person.attendance.hasStandIn &&
            !_referee.match().game().info().realTime) {
            person.attendance.missed += person.awaited;
        }
        (person.hasBot ? person.attendance.hasStandIn : person.attendance.hasMoved) = true;
        person.awaited = 0;
    }
}

void StandIns::update(Viewer absent) {
    const Match& match = _referee.match();
    const Tick passed = match.table().tick - std::exchange(_updated, match.table().tick);
    const Tick longest = match.game().info().party.idleSeconds * ticksPerSecond;
    const std::optional<Seat> turn = match.game().turn(match.state());
    for (Seat seat = 0; seat < std::ssize(_people); ++seat) {
        Person& person = _people[seat];
        person.attendance.missed += person.attendance.hasStandIn ? passed : 0;
        person.awaited += turn.value_or(seat) == seat ? passed : 0;
        if (std::exchange(person.isAbsent, absent[seat]) && !absent[seat]) {
            takeBack(seat);
        } else if (!person.hasBot && (person.isAbsent || person.awaited >= longest)) {
            seatBot(seat);
        }
    }
}

void StandIns::seatBot(Seat seat) {
    _people[seat].hasBot = true;
    _referee.setBot(seat, Level::Medium);
}

void StandIns::noteSignOfLife(Seat seat) {
    if (_people.at(seat).attendance.hasStandIn) {
        takeBack(seat);
    }
}

void StandIns::noteAction(Seat seat, const Action& action) {
    noteSignOfLife(seat);
    const Match& match = _referee.match();
    const Game& game = match.game();
    if (Random any(Seed::fromNumber(0), 0, 0); _people[seat].hasBot &&
                                               game.delivery(action) != Delivery::Gesture &&
                                               game.decide(match.state(), seat, action, any)) {
        takeBack(seat);
    }
}

void StandIns::takeBack(Seat seat) {
    Person& person = _people.at(seat);
    if (std::exchange(person.hasBot, false)) {
        _referee.setBot(seat, std::nullopt);
        person.attendance.hasStandIn = false;
        person.awaited = 0;
    }
}

std::vector<Attendance> StandIns::attendance() const {
    std::vector<Attendance> bySeat;
    for (const Person& person : _people) {
        bySeat.push_back(person.attendance);
    }
    return bySeat;
}

} // namespace conquer
