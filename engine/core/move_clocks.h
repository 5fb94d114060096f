// Times each player of a network match from one real move to the next, so that nobody can keep the
// others waiting. The game says whom it is waiting for and for how long. The clocks are no part of
// its state, so a guest that knows nothing of them still follows the match.
#pragma once

#include "engine/core/match.h"

namespace conquer {

/// A clock that is running, as players are shown it.
struct MoveClock {
    static constexpr bool asList = true;
    /// Where everyone plays at once, a clock with more than this left is not worth showing.
    static constexpr Tick shownFor = 60 * ticksPerSecond;
    static constexpr Tick warnsFor = 15 * ticksPerSecond;

    Seat seat = 0;
    /// The seat forfeits at this tick.
    Tick due = 0;
    bool warns = false;

    static void fields(auto& self, auto& field) {
        field(1, "seat", self.seat, seatLimits);
        field(2, "due", self.due);
        field(3, "warns", self.warns);
    }
    bool operator==(const MoveClock&) const = default;
};

class MoveClocks {
public:
    /// No seat gets more than `longest` for a move, whatever the game says. A seat's clock stands
    /// still while its player is away, for `absenceAllowed` in all.
    MoveClocks(Tick longest, Tick absenceAllowed)
        : _longest(longest), _absenceAllowed(absenceAllowed) {}

    /// Takes every entry of the match.
    void notice(const Game& game, const Entry& entry);
    /// Gives the seat its whole time again.
    void rewind(Seat seat);

    /// Whether `update` is worth calling yet. A real-time match has far more events than that.
    bool isStale(const Match& match) const;
    /// Brings the clocks up to the match's tick, and gives the seats that have run out of time.
    /// Only the seats in `timed` have a clock.
    std::vector<Seat> update(const Match& match, Viewer timed, Viewer away);

    /// When the first runs out, if any is running.
    std::optional<Tick> nextDue() const { return _nextDue; }
    /// Whether the seat's clock is warning, and will run out before the other's.
    bool isAboutToLose(Seat seat, Seat other) const;
    const std::vector<MoveClock>& shown() const { return _shown; }

private:
    struct Timing {
        /// Unset after a move, until the match next waits for the seat.
        std::optional<Tick> left;
        bool isRunning = false;
        bool isStoppedForAbsence = false;
        Tick absentFor = 0;
    };

    const Tick _longest;
    const Tick _absenceAllowed;
    std::array<Timing, maxSeats> _seats{};
    std::optional<Tick> _updated;
    std::optional<Tick> _nextDue;
    std::vector<MoveClock> _shown;
};

} // namespace conquer
