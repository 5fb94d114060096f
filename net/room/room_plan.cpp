#include "net/room/room_plan.h"

#include <QRandomGenerator>

#include <algorithm>

namespace conquer::net {

Result<RoomPlan> planRoom(const Game& game, int people, const std::vector<Level>& bots,
                          const Settings& settings, const Words& levelNames) {
    const GameInfo& info = game.info();
    const std::int64_t seats = people + std::ssize(bots);
    if (people < 0 || seats < info.minSeats || seats > info.maxSeats) {
        return because("%1 is for %2 to %3 players, not %4.", info.title, info.minSeats,
                       info.maxSeats, seats);
    }
    const Result<Settings> resolved = resolve(info.matchSettings(), settings);
    if (!resolved) {
        return resolved.reason();
    }
    RoomPlan plan{&game, *resolved, people, bots, {}};
    for (auto bot = bots.begin(); bot != bots.end(); ++bot) {
        const auto twins = std::count(bots.begin(), bot, *bot);
        plan.botNames.push_back(levelNames.at(static_cast<std::size_t>(*bot)) +
                                (twins > 0 ? " " + std::to_string(twins + 1) : ""));
    }
    return plan;
}

Seed seedFor(std::optional<std::uint64_t> number, int round) {
    if (number) {
        return Seed::fromNumber(*number, round);
    }
    Seed seed;
    QRandomGenerator::system()->generate(seed.words.begin(), seed.words.end());
    return seed;
}

} // namespace conquer::net
