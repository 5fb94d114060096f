#include "engine/core/referee.h"
#include "engine/dots/game.h"
#include "tests/support/setup.h"
#include "tests/support/suite.h"
#include "tests/support/treasure.h"

namespace referee_test {

using namespace conquer;

class RefereeTest : public QObject {
    Q_OBJECT

    const Game& game = treasure::game();
    std::optional<Referee> referee;
    std::vector<std::pair<int, Tick>> rulings;

    void submit(int id, const char* line, std::optional<Tick> stamp = {}) {
        referee->submit({0, id}, test::actionOf(game, line), stamp);
    }
    int x() const { return referee->match().state().as<treasure::State>().runners[0].x; }

private slots:
    void init() {
        rulings.clear();
        Referee::Hooks hooks;
        hooks.ruled = [this](Cause cause, const auto&) {
            rulings.emplace_back(cause.id, referee->match().table().tick);
        };
        referee.emplace(game, test::setupOf(game, 2), std::vector<Level>{}, Seed{}, hooks);
        referee->advance(100);
    }

    void aStampedActionWaitsForItsTickAndHoldsBackLaterOnes() {
        submit(1, "run 1", 110);
        submit(2, "dig");
        QVERIFY(rulings.empty());
        QCOMPARE(referee->wake(), 110);
        referee->advance(115);
        QCOMPARE(rulings, (decltype(rulings){{1, 110}, {2, 110}}));
        QCOMPARE(x(), 5);
    }

    void aLateActionIsAppliedAtOnceAndNeverRewinds() {
        submit(1, "run 1", 50);
        QCOMPARE(rulings, (decltype(rulings){{1, 100}}));
        QCOMPARE(x(), 0);
    }

    void aStampCanOnlyBeSoFarAhead() {
        submit(1, "run 1", 100'000);
        QCOMPARE(referee->wake(), 100 + maxLead);
    }

    void aStillBoardWakesNothing() {
        QCOMPARE(referee->wake(), std::nullopt);
        submit(1, "run 1");
        QCOMPARE(referee->wake(), 101);
    }

    void undoCutsTheLogAndWindsTimeBack() {
        submit(1, "run 1");
        referee->advance(120);
        submit(2, "run 0");
        referee->advance(500);
        QCOMPARE(referee->undo(viewerOf({0})), std::nullopt);
        QCOMPARE(referee->match().table().tick, 120);
        referee->advance(130);
        QCOMPARE(x(), 30);
        QCOMPARE(referee->undo(viewerOf({0})), std::nullopt);
        QCOMPARE(referee->undo(viewerOf({0}))->text, "There is nothing to undo.");
    }

    void theLogKeepsABoundedTailFromWhichAnyStateComesBack() {
        std::map<int, std::string> digests;
        const Log& log = referee->match().log();
        for (int id = 0; id < 3000; ++id) {
            referee->advance(referee->match().table().tick + 1);
            digests[log.end()] = digest(game.write(referee->match().state()));
            submit(id, id % 3 == 0 ? "run -1" : "run 1");
        }
        QVERIFY(log.end() - log.begin() <= Log::snapshotEvery * Log::snapshotsKept);
        for (int place = log.begin(); place < log.end(); place += 101) {
            QCOMPARE(digest(game.write(log.before(game, place))), digests[place]);
        }
    }

    void aThinkingBotDelaysNoMove() {
        std::vector<std::function<void()>> thoughts;
        Referee::Hooks hooks;
        hooks.runBot = [&](const auto& think, const auto& done) {
            thoughts.emplace_back([=] { done(think()); });
        };
        referee.emplace(game, test::setupOf(game, 2), std::vector{Level::Hard}, Seed{}, hooks);
        referee->advance(0);
        submit(1, "run 1");
        referee->advance(20);
        QCOMPARE(x(), 20);
        QCOMPARE(thoughts.size(), 1U);
        thoughts.front()();
        referee->advance(20);
        QVERIFY(referee->match().state().as<treasure::State>().runners[1].heading != 0);
    }

    void onlyAGameThatSaysSoHasUndoOrLateJoining() {
        Match dots(dots::game(), test::setupOf(dots::game(), 2), {});
        QCOMPARE(spell(*dots.undo(viewerOf({0}))), "Dots has no undo.");
        QVERIFY(!dots.join("Eve"));
    }
};

const bool added = test::addSuite<RefereeTest>();

} // namespace referee_test

#include "referee_test.moc"
