// What a player is shown: the state that the host has confirmed, with the certain effects of their
// own unanswered actions on top.
#pragma once

#include "engine/core/log.h"

namespace conquer {

class Prediction {
public:
    Prediction(const Game& game, State confirmed);

    const State& shown() const { return _shown; }

    /// Shows an action at once, and gives the events to cue for it. It is as if taken at `tick`.
    /// An action that the view already rules out is refused here, and need not be sent.
    Ruling propose(Cause cause, const Action& action, Tick tick);

    /// Whether this entry from the host was already cued by `propose`. Ask once for each entry.
    bool foresaw(const Entry& entry);

    /// Takes a newer state from the host, and forgets the actions that it has answered. One that
    /// was refused has left no events in the state, and so disappears.
    void confirm(State confirmed, const std::vector<int>& answered);

    /// Runs what is shown ahead to this tick.
    void passTime(Tick until);

private:
    struct Pending {
        Cause cause;
        Action action;
        Tick tick = 0;
        std::vector<int> cuedKinds;
    };

    Ruling show(const Pending& pending);

    const Game* _game;
    State _shown;
    std::vector<Pending> _pending;
};

} // namespace conquer
