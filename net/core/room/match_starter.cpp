#include "net/core/room/match_starter.h"

namespace conquer::net {

Reason matchNotOver() {
    return because("The match is not over yet.");
}

Refusal MatchStarter::start(const MatchPlan& plan) {
    if (_state.hold) {
        return _state.hold;
    }
    std::vector<GuestConnection*> guests;
    int people = 0;
    for (const int id : plan.guests) {
        GuestConnection* guest = _guests.withId(id);
        if (!guest || std::ranges::count(guests, guest) > 0) {
            return because("Somebody in that match is not in the room.");
        }
        if (guest->match && guest->match->isUnderWay()) {
            return matchNotOver();
        }
        if (Refusal refusal = refuseGame(*plan.game, guest->record)) {
            return refusal;
        }
        guests.push_back(guest);
        people += guest->record.people();
    }
    if (Refusal refusal = refuseSeatCount(*plan.game, people + std::ssize(plan.bots))) {
        return refusal;
    }
    publishEndings();
    _isEveryoneInOneMatch = false;
    _matches.start(plan, guests);
    return std::nullopt;
}

void MatchStarter::startForEveryone() {
    const RoomPlan& room = _state.plan;
    MatchPlan plan{room.game, room.settings, {}, room.bots, room.botNames, std::move(_resumed)};
    std::vector<GuestConnection*> guests;
    for (GuestConnection& guest : _guests) {
        plan.guests.push_back(guest.record.id);
        guests.push_back(&guest);
    }
    publishEndings();
    _isEveryoneInOneMatch = true;
    _matches.start(plan, guests);
}

void MatchStarter::startIfReady() {
    const bool startsByItself = _matches.isEmpty()
                                    ? _state.plan.startsWhenFull
                                    : _isEveryoneInOneMatch && !_matches.isAnyUnderWay();
    if (startsByItself && !_state.hold && !_guests.isEmpty() && _state.vacancies() == 0 &&
        _guests.areAllReady()) {
        startForEveryone();
    }
}

void MatchStarter::returnToLobby() {
    // Guests must hear how the last match ended while its game is still the room's.
    _publisher.publish();
    _matches.clear();
}

void MatchStarter::publishEndings() {
    if (_matches.recordEndings()) {
        _publisher.publish();
    }
}

} // namespace conquer::net
