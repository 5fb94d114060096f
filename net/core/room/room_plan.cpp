#include "net/core/room/room_plan.h"

#include <QDebug>
#include <QRandomGenerator>

#include <algorithm>

namespace conquer::net {
namespace {

Reason wrongSeatCount(const GameInfo& info, std::int64_t seats) {
    if (info.minSeats == info.maxSeats) {
        return because("%1 is for %2 players, not %3.", info.title, info.minSeats, seats);
    }
    return because("%1 is for %2 to %3 players, not %4.", info.title, info.minSeats, info.maxSeats,
                   seats);
}

} // namespace

void RoomPlan::addBot(Level level, const std::string& name) {
    std::string unique = name;
    for (int number = 2; std::count(botNames.begin(), botNames.end(), unique) > 0; ++number) {
        // A name that fills the limit by itself gives way to its number.
        unique = (name.size() + 3 > maxNameBytes ? "" : name + " ") + std::to_string(number);
    }
    bots.push_back(level);
    botNames.push_back(unique);
}

Words usualBotNames() {
    return {"Easy bot", "Medium bot", "Hard bot"};
}

Refusal refuseSeatCount(const Game& game, std::int64_t seats) {
    const GameInfo& info = game.info();
    if (seats >= info.minSeats && seats <= info.maxSeats) {
        return std::nullopt;
    }
    return wrongSeatCount(info, seats);
}

Result<RoomPlan> planRoom(const Game& game, int people, const std::vector<Level>& bots,
                          const Settings& settings, const Words& levelNames) {
    const GameInfo& info = game.info();
    const std::int64_t seats = people + std::ssize(bots);
    if (people < 0 || refuseSeatCount(game, seats)) {
        return wrongSeatCount(info, seats);
    }
    const Result<Settings> resolved = resolve(info.matchSettings(), settings);
    if (!resolved) {
        return resolved.reason();
    }
    RoomPlan plan{&game, *resolved, people, {}, {}};
    plan.chosen = settings;
    for (const Level level : bots) {
        plan.addBot(level, levelNames.at(static_cast<std::size_t>(level)));
    }
    return plan;
}

Settings takeSeatSettings(const Game& game, Settings& settings) {
    Settings own;
    for (const Setting& setting : game.info().seatSettings()) {
        own.insert(settings.extract(setting.key));
    }
    return own;
}

Result<Settings> seatSettings(const Game& game, const Settings& choices) {
    const std::vector<Setting> declared = game.info().seatSettings();
    Settings given;
    for (const Setting& setting : declared) {
        if (const auto choice = choices.find(setting.key); choice != choices.end()) {
            given.insert(*choice);
        }
    }
    try {
        return resolve(declared, given);
    } catch (const std::exception& fault) {
        qCritical() << "A seat's settings could not be checked:" << fault.what();
        return because("What you have brought to this game could not be checked.");
    }
}

std::vector<Choice> shownSettings(const Settings& settings) {
    constexpr std::size_t longestShown = 256;
    std::vector<Choice> shown;
    for (const auto& [key, value] : settings) {
        if (std::string label = labelOf(value); label.size() <= longestShown) {
            shown.push_back({key, std::move(label)});
        }
    }
    return shown;
}

Order orderFor(const RoomPlan& plan) {
    return {.game = plan.game->info().id,
            .quick = plan.quick,
            .settings = choicesFrom(plan.chosen),
            .people = plan.people,
            .bots = plan.bots,
            .startsWhenFull = plan.startsWhenFull};
}

Result<RoomPlan> planRoom(const Catalog& catalog, const Order& order) {
    const Result<const Game*> game = findGame(catalog, order.game);
    if (!game) {
        return because("The server's copy of Conquer does not have that game.");
    }
    const Settings settings = settingsIn(order.settings);
    Result<RoomPlan> plan =
        order.quick ? planRoom(**game, std::max(2, (*game)->info().minSeats), {}, settings)
                    : planRoom(**game, order.people, order.bots, settings);
    if (plan) {
        (*plan).quick = order.quick;
        (*plan).startsWhenFull = order.quick || order.startsWhenFull;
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
