#include "engine/core/game.h"

#include <algorithm>

namespace conquer {
namespace {

std::vector<Setting> settingsWhere(std::vector<Setting> settings, bool perSeat) {
    std::erase_if(settings, [&](const Setting& setting) { return setting.perSeat != perSeat; });
    return settings;
}

} // namespace

Result<Level> parseLevel(std::string_view word) {
    const Words levels = choicesOf<Level>();
    const auto found = std::find(levels.begin(), levels.end(), word);
    if (found == levels.end()) {
        return because("There is no bot “%1”. The bots are %2.", word, join(levels, ", "));
    }
    return static_cast<Level>(found - levels.begin());
}

std::vector<Player> Setup::players() const {
    std::vector<Player> players;
    for (const Entrant& entrant : entrants) {
        players.push_back({entrant.name});
    }
    return players;
}

HeadStarts Setup::headStarts() const {
    std::vector<int> bySeat;
    for (const Entrant& entrant : entrants) {
        bySeat.push_back(entrant.headStart);
    }
    return std::ranges::count(bySeat, 0) < std::ssize(bySeat) ? HeadStarts(bySeat) : std::nullopt;
}

std::vector<Setting> GameInfo::matchSettings() const {
    std::vector<Setting> all = settingsWhere(settings, false);
    if (realTime) {
        all.push_back({.key = "countdown",
                       .fallback = "3",
                       .meaning = "seconds before play begins",
                       .max = 10});
    }
    return all;
}

std::vector<Setting> GameInfo::seatSettings() const {
    return settingsWhere(settings, true);
}

Result<const Game*> findGame(const Catalog& catalog, std::string_view id) {
    Words ids;
    for (const Game* game : catalog) {
        if (game->info().id == id) {
            return game;
        }
        ids.push_back(game->info().id);
    }
    return because("There is no game “%1”. The games are: %2.", id, join(ids, ", "));
}

} // namespace conquer
