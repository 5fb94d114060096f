#include "net/core/party/party_rules.h"

#include "net/core/wire/party_news.h"

#include <algorithm>
#include <set>

namespace conquer::net {
namespace {

int tableSizeOf(const Game* game) {
    return game->info().party.most;
}

Result<Catalog> chosenGames(const Catalog& catalog, const std::string& list) {
    Catalog all = catalog;
    std::erase_if(all, [](const Game* game) { return tableSizeOf(game) == 0; });
    Catalog chosen;
    for (const std::string& id : split(lowered(list), ", ")) {
        const Result<const Game*> game = findGame(all, id);
        if (!game) {
            return game.reason();
        }
        chosen.push_back(*game);
    }
    if (all.empty()) {
        return because("No game here can be played in a party.");
    }
    return chosen.empty() ? all : chosen;
}

} // namespace

std::vector<Setting> partySettings() {
    const Words onOrOff{"on", "off"};
    return {{.key = "rounds",
             .fallback = "6",
             .meaning = "how many rounds",
             .min = 1,
             .max = maxPartyRounds},
            {.key = "games",
             .fallback = "",
             .meaning = "the games to take in turn, with commas between; all by default",
             .check = [](std::string_view /*list*/) { return Refusal(); }},
            {.key = "teams",
             .fallback = "0",
             .meaning = "how many teams",
             .choices = {"0", "2", "3", "4"}},
            {.key = "handicap",
             .fallback = "on",
             .meaning = "a head start for whoever trails",
             .choices = onOrOff},
            {.key = "tryout",
             .fallback = "on",
             .meaning = "ten seconds to try each game",
             .choices = onOrOff},
            {.key = "seconds",
             .fallback = "0",
             .meaning = "the length of a round; 0 for each game's own",
             .max = 900},
            {.key = "break", .fallback = "10", .meaning = "seconds between rounds", .max = 120}};
}

Result<PartyRules> readPartyRules(const Catalog& catalog, const Settings& settings) {
    const Result<Catalog> games = chosenGames(catalog, settings.at("games"));
    if (!games) {
        return games.reason();
    }
    PartyRules rules{.schedule = {},
                     .seconds = numberIn(settings, "seconds"),
                     .breakLength = numberIn(settings, "break") * ticksPerSecond,
                     .teams = numberIn(settings, "teams"),
                     .hasHandicap = settings.at("handicap") == "on",
                     .hasTryOuts = settings.at("tryout") == "on"};
    const int rounds = numberIn(settings, "rounds");
    for (int round = 0; round < rounds; ++round) {
        rules.schedule.push_back((*games)[round % games->size()]);
    }
    // Left to itself, a party ends with everyone at one table, and does not play that twice
    // running.
    if (split(settings.at("games"), ", ").empty() && rounds > 1) {
        const Game* const roomiest = *std::ranges::max_element(*games, {}, tableSizeOf);
        const Game* const displaced = std::exchange(rules.schedule.back(), roomiest);
        if (const Game*& before = rules.schedule[rounds - 2]; before == roomiest) {
            before = displaced;
        }
    }
    return rules;
}

Tick PartyRules::lengthOf(const Game& game) const {
    return (seconds > 0 ? seconds : game.info().party.seconds) * ticksPerSecond;
}

const Game& PartyRules::playOffGame(int players) const {
    return **std::ranges::max_element(schedule, {}, [players](const Game* game) {
        return std::pair(std::min(players, tableSizeOf(game)), game->info().realTime);
    });
}

int PartyRules::minutes() const {
    constexpr Tick minute = 60 * ticksPerSecond;
    const auto games = static_cast<int>(std::set(schedule.begin(), schedule.end()).size());
    Tick length = hasTryOuts ? games * (tryOutLength + resultPause) : 0;
    for (const Game* game : schedule) {
        length += breakLength + lengthOf(*game) + resultPause;
    }
    return std::max(1, (length + (minute / 2)) / minute);
}

} // namespace conquer::net
