#include "net/room/update.h"

#include "engine/core/referee.h"

namespace conquer::net {
namespace {

using namespace std::chrono;

/// Covers ordinary jitter, so that most stamped actions arrive in time.
constexpr Tick margin = 2;

Tick wholeTicks(Duration time) {
    return ticksIn(duration_cast<milliseconds>(time).count());
}

} // namespace

bool Update::isRunning() const {
    return lobby.phase == Phase::Playing && !lobby.paused && !lobby.manualClock &&
           reconnecting == 0;
}

Tick Update::hostTick() const {
    const Tick heard = state ? game->table(*state).tick : 0;
    return isRunning() ? heard + wholeTicks(timeNow() - arrival + (roundTrip / 2)) : heard;
}

Tick Update::leadTick() const {
    const bool isRemote = roundTrip.count() > 0;
    return hostTick() +
           (isRunning() && isRemote ? std::min(wholeTicks(roundTrip / 2) + margin, maxLead) : 0);
}

Act Update::wishFor(const Action& action) const {
    return {game->write(action),
            game->delivery(action) == Delivery::Stamped ? std::optional(leadTick()) : std::nullopt};
}

} // namespace conquer::net
