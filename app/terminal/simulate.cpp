#include "app/terminal/simulate.h"

#include "engine/core/referee.h"

namespace conquer::terminal {

Summary simulate(const net::RoomPlan& plan, const Settings& seatSettings, int games) {
    const Game& game = *plan.game;
    // Round stays 0, so that the seats keep their order.
    Setup setup{plan.settings, {}};
    for (const std::string& name : plan.botNames) {
        setup.entrants.push_back({name, *resolve(game.info().seatSettings(), seatSettings)});
    }
    Summary summary{plan.botNames, games, std::vector<int>(plan.bots.size()), 0, 0, {}};
    const auto count = [&](const State& /*before*/, const Entry& entry) {
        ++summary.meanEvents[game.kind(entry.event).name];
    };
    for (int played = 0; played < games; ++played) {
        Referee referee(game, setup, plan.bots, net::seedFor(plan.seed, played), {.logged = count});
        referee.advance(Limits{}.max / 2);
        const Table& table = referee.match().table();
        ++(table.ending && table.ending->winner ? summary.wins[*table.ending->winner]
                                                : summary.draws);
        summary.meanSeconds += static_cast<double>(table.tick) / ticksPerSecond;
    }
    summary.meanSeconds /= games;
    for (auto& [name, mean] : summary.meanEvents) {
        mean /= games;
    }
    return summary;
}

} // namespace conquer::terminal
