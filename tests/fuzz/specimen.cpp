#include "tests/fuzz/specimen.h"

#include "engine/catalog.h"
#include "engine/core/prediction.h"
#include "engine/core/referee.h"
#include "tests/fuzz/target.h"
#include "tests/support/setup.h"

namespace conquer::fuzz {
namespace {

constexpr std::size_t stretch = 12;
constexpr std::size_t stretchesInAMatch = 8;

std::vector<Action> movesFrom(const Game& game, const State& state, Seat seat) {
    Random random(Seed::fromNumber(1), 1, 0);
    std::vector<Action> actions;
    for (const auto& step : game.think(state, seat, Level::Easy, random).steps) {
        actions.push_back(step.action);
    }
    return actions;
}

void addSpecimens(const Game& game, std::vector<Specimen>& all) {
    std::vector<std::pair<State, Entry>> log;
    Referee referee(game, test::setupOf(game, 2), {Level::Hard, Level::Easy}, Seed::fromNumber(1),
                    {.logged = [&](const State& before, const Entry& entry) {
                        log.emplace_back(before, entry);
                    }});
    referee.advance(60 * 60 * ticksPerSecond);
    const std::size_t length = std::min(stretch, log.size() / 2);
    for (std::size_t part = 0; part <= stretchesInAMatch; ++part) {
        const std::size_t from = (log.size() - length) * part / stretchesInAMatch;
        Specimen specimen{&game, log[from].first};
        for (std::size_t place = from; place < from + length; ++place) {
            specimen.entries.push_back(log[place].second);
        }
        specimen.actions = movesFrom(game, log[std::max<std::size_t>(from, 1)].first, 0);
        all.push_back(std::move(specimen));
    }
}

} // namespace

const std::vector<Specimen>& specimens() {
    static const std::vector<Specimen> all = [] {
        std::vector<Specimen> list;
        for (const Game* game : catalog()) {
            addSpecimens(*game, list);
        }
        return list;
    }();
    return all;
}

void useAsGuest(const Game& game, const State& state) {
    const Table& table = game.table(state);
    expect(std::ssize(game.scores(state)) == table.seats());
    expect(game.turn(state).value_or(0) < table.seats());
    game.feat(state);
    game.brought(state);
    game.report(state);
    game.nextDue(state);
    game.publicDigest(state);
    game.draw(state, {});
    for (const Seat seat : {0, table.seats() - 1}) {
        game.draw(state, viewerOf({seat}));
        Prediction prediction(game, state);
        int id = 0;
        for (const Action& action : movesFrom(game, state, seat)) {
            game.spell(action);
            prediction.propose({seat, ++id}, action, table.tick + 2);
        }
        game.draw(prediction.shown(), viewerOf({seat}));
    }
}

void playOn(const Game& game, const Setup& setup, const State* resumed) {
    Referee referee(game, setup, std::vector(setup.entrants.size(), Level::Easy),
                    Seed::fromNumber(1), {}, resumed);
    referee.advance(referee.match().table().tick + (3 * ticksPerSecond));
    game.check(referee.match().state());
    game.draw(referee.match().state(), viewerOf({0}));
}

} // namespace conquer::fuzz
