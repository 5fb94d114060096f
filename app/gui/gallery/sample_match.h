// Matches that bots play on the real engine, ready for the store. The gallery, the tests and the
// benchmark fill their histories with them.
#pragma once

#include "app/store/history.h"

namespace conquer::gui {

struct SampleMatch {
    std::string game;
    /// The first passes for the player.
    Words names;
    std::vector<Level> levels;
    std::uint64_t seed = 1;
    Settings settings = {};
    /// If it has not ended by then, it can be continued.
    Tick until = 30 * 60 * ticksPerSecond;
};

/// The game must exist, and allow the seats and the settings.
store::Progress playOut(const SampleMatch& sample);

} // namespace conquer::gui
