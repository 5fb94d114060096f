#include "app/gui/gallery/sample_match.h"

#include "app/store/saved_game.h"
#include "engine/catalog.h"
#include "engine/core/referee.h"
#include "net/core/wire/cbor.h"

namespace conquer::gui {

store::Progress playOut(const SampleMatch& sample) {
    const Game& game = **findGame(catalog(), sample.game);
    net::RoomPlan plan =
        *net::planRoom(game, 1, {sample.levels.begin() + 1, sample.levels.end()}, sample.settings);
    Setup setup{plan.settings, {}};
    for (const std::string& name : sample.names) {
        setup.entrants.push_back({name, *resolve(game.info().seatSettings(), {})});
    }
    store::Progress progress;
    Referee::Hooks hooks;
    hooks.logged = [&](const State& /*before*/, const Entry& entry) {
        store::Step step;
        step.entry = {entry.tick, entry.cause, game.write(entry.event)};
        progress.steps.append(net::toCbor(toValue(step)));
    };
    Referee referee(game, setup, sample.levels, net::seedFor(sample.seed, 0), std::move(hooks));
    referee.advance(sample.until);

    const Table& table = referee.match().table();
    progress.facts = {.game = sample.game,
                      .rulesVersion = game.info().rulesVersion,
                      .started = "2026-03-14T18:30:00Z",
                      .players = sample.names,
                      .seats = {0},
                      .finished = table.ending.has_value(),
                      .winner = table.ending ? table.ending->winner : std::nullopt,
                      .scores = game.scores(referee.match().state()),
                      .ticks = table.tick};
    std::vector<net::Choice> chosen;
    for (const auto& [key, value] : plan.settings) {
        chosen.push_back({key, labelOf(value)});
    }
    progress.facts.item = store::itemNamedIn(game.info(), chosen);
    if (!table.ending) {
        plan.botNames = {sample.names.begin() + 1, sample.names.end()};
        progress.save =
            store::writeSavedGame({plan,
                                   {{sample.names.front()}},
                                   std::make_shared<const State>(referee.match().state())},
                                  table.tick);
    }
    return progress;
}

} // namespace conquer::gui
