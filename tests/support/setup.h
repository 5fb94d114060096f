// Matches and actions written as text.
#pragma once

#include "engine/core/game.h"

namespace conquer::test {

/// From "key=value key=value".
inline Settings settingsOf(std::string_view text) {
    Settings settings;
    for (const std::string& pair : split(text)) {
        settings[pair.substr(0, pair.find('='))] = pair.substr(pair.find('=') + 1);
    }
    return settings;
}

inline Setup setupOf(const Game& game, int seats, std::string_view settings = {}) {
    Setup setup{*resolve(game.info().matchSettings(), settingsOf(settings)), {}};
    for (int seat = 0; seat < seats; ++seat) {
        setup.entrants.push_back({std::array{"Ann", "Ben", "Cat", "Dev"}[seat % 4],
                                  *resolve(game.info().seatSettings(), {})});
    }
    return setup;
}

inline Action actionOf(const Game& game, std::string_view line) {
    return *game.parse(split(line));
}

} // namespace conquer::test
