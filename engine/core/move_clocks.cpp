#include "engine/core/move_clocks.h"

#include <algorithm>
#include <utility>

namespace conquer {
namespace {

constexpr Tick realTimeGap = ticksPerSecond / 4;

} // namespace

void MoveClocks::notice(const Game& game, const Entry& entry) {
    if (const std::optional<Seat> seat = game.mover(
            entry.event, entry.cause ? std::optional(entry.cause->seat) : std::nullopt)) {
        rewind(*seat);
    }
}

void MoveClocks::rewind(Seat seat) {
    _seats.at(seat).left.reset();
}

bool MoveClocks::isAboutToLose(Seat seat, Seat other) const {
    const auto own = std::ranges::find(_shown, seat, &MoveClock::seat);
    const auto others = std::ranges::find(_shown, other, &MoveClock::seat);
    return own != _shown.end() && own->warns && (others == _shown.end() || own->due < others->due);
}

bool MoveClocks::isStale(const Match& match) const {
    return !match.game().info().realTime || !_updated ||
           match.table().tick >= earliest(*_updated + realTimeGap, _nextDue);
}

std::vector<Seat> MoveClocks::update(const Match& match, Viewer timed, Viewer away) {
    const Table& table = match.table();
    const Tick passed = table.tick - std::exchange(_updated, table.tick).value_or(table.tick);
    _nextDue.reset();
    _shown.clear();
    std::vector<Seat> late;
    for (Seat seat = 0; seat < table.seats(); ++seat) {
        Timing& timing = _seats.at(seat);
        if (!timed[seat] || refuseSeat(table, seat)) {
            timing = {};
            continue;
        }
        if (timing.isRunning && timing.left) {
            *timing.left -= passed;
        }
        timing.absentFor += timing.isStoppedForAbsence ? passed : 0;
        const std::optional<Tick> patience = match.game().patience(match.state(), seat);
        timing.isStoppedForAbsence = away[seat] && timing.absentFor < _absenceAllowed;
        timing.isRunning = patience && !timing.isStoppedForAbsence;
        if (!timing.isRunning) {
            continue;
        }
        const Tick left = std::min({timing.left.value_or(_longest), *patience, _longest});
        timing.left = left;
        if (left <= 0) {
            late.push_back(seat);
            continue;
        }
        _nextDue = earliest(_nextDue, table.tick + left);
        if (!match.game().info().realTime || left <= MoveClock::shownFor) {
            _shown.push_back({seat, table.tick + left, left <= MoveClock::warnsFor});
        }
    }
    return late;
}

} // namespace conquer
