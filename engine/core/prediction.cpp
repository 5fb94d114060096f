#include "engine/core/prediction.h"

#include <algorithm>

namespace conquer {

Prediction::Prediction(const Game& game, State confirmed)
    : _game(&game), _shown(std::move(confirmed)) {}

Ruling Prediction::propose(Cause cause, const Action& action, Tick tick) {
    Pending pending{cause, action, tick, {}};
    Ruling ruling = show(pending);
    if (ruling) {
        for (const Event& event : *ruling) {
            pending.cuedKinds.push_back(_game->kind(event).number);
        }
        _pending.push_back(std::move(pending));
    }
    return ruling;
}

bool Prediction::foresaw(const Entry& entry) {
    for (Pending& pending : _pending) {
        if (pending.cause == entry.cause) {
            std::vector<int>& kinds = pending.cuedKinds;
            const auto cued =
                std::find(kinds.begin(), kinds.end(), _game->kind(entry.event).number);
            if (cued != kinds.end()) {
                kinds.erase(cued);
                return true;
            }
        }
    }
    return false;
}

void Prediction::confirm(State confirmed, const std::vector<int>& answered) {
    std::erase_if(_pending, [&](const Pending& pending) {
        return std::count(answered.begin(), answered.end(), pending.cause.id) > 0;
    });
    _shown = std::move(confirmed);
    for (const Pending& pending : _pending) {
        show(pending);
    }
}

void Prediction::passTime(Tick until) {
    _game->passTime(_shown, until);
}

Ruling Prediction::show(const Pending& pending) {
    passTime(pending.tick);
    try {
        Ruling ruling = _game->predict(_shown, pending.cause.seat, pending.action);
        if (ruling) {
            State after = _shown;
            for (const Event& event : *ruling) {
                _game->apply(after, event);
            }
            _shown = std::move(after);
        }
        return ruling;
    } catch (const Malformed&) {
        // A host can send a state that passes its checks, and yet that no play leads to.
        return std::vector<Event>{};
    }
}

} // namespace conquer
