#include "net/server/match_queue.h"

#include <algorithm>

namespace conquer::net {

void MatchQueue::add(Room& room) {
    _places.push_back({&room, timeNow()});
    reviewSoon();
}

void MatchQueue::remove(const Room& room) {
    _places.remove_if([&](const Place& place) { return place.room == &room; });
}

void MatchQueue::reviewSoon() {
    if (!_places.empty()) {
        _alarm.ringIn(0ms);
    }
}

std::vector<MatchQueue::Place> MatchQueue::present(const Game& game) const {
    std::vector<Place> found;
    std::copy_if(_places.begin(), _places.end(), back_inserter(found), [&](const Place& place) {
        return &place.room->game() == &game && place.room->isLeaderPresent();
    });
    return found;
}

const Room* MatchQueue::firstAbsent() const {
    const auto found = std::find_if(_places.begin(), _places.end(), [](const Place& place) {
        return !place.room->isLeaderPresent();
    });
    return found == _places.end() ? nullptr : found->room;
}

void MatchQueue::review() {
    std::optional<Duration> wake;
    std::vector<const Game*> unready;
    // The game of whoever has waited longest comes first, which matters when space is short.
    while (_hasSpace()) {
        const auto first = std::find_if(_places.begin(), _places.end(), [&](const Place& place) {
            return place.room->isLeaderPresent() &&
                   std::count(unready.begin(), unready.end(), &place.room->game()) == 0;
        });
        if (first == _places.end()) {
            break;
        }
        const Game& game = first->room->game();
        const auto fewest = static_cast<std::size_t>(std::max(2, game.info().minSeats));
        const std::size_t most = game.info().allowsLateJoin ? game.info().maxSeats : fewest;
        const std::vector<Place> waiting = present(game);
        if (waiting.size() < fewest) {
            unready.push_back(&game);
        } else if (const Duration start = waiting[fewest - 1].since + gatherTime;
                   waiting.size() < most && start > timeNow()) {
            unready.push_back(&game);
            wake = std::min(wake.value_or(start), start);
        } else {
            std::vector<Room*> group;
            while (group.size() < std::min(most, waiting.size())) {
                group.push_back(waiting[group.size()].room);
                remove(*group.back());
            }
            _pair(group);
        }
    }
    if (wake) {
        _alarm.ringAt(*wake);
    }
}

} // namespace conquer::net
