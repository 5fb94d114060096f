#include "engine/core/match.h"
#include "engine/core/prediction.h"
#include "engine/dots/game.h"
#include "engine/dots/state.h"
#include "tests/support/setup.h"
#include "tests/support/suite.h"
#include "tests/support/treasure.h"

namespace prediction_test {

using namespace conquer;

class PredictionTest : public QObject {
    Q_OBJECT

    const Game& game = dots::game();
    std::optional<Match> host;
    std::optional<Prediction> guest;

    std::string shownBoard() const {
        return join(dots::spellRows(guest->shown().as<dots::State>().board), "/");
    }

private slots:
    void init() {
        host.emplace(game, test::setupOf(game, 2, "board=RRR/GBB/YYR"), Seed{});
        guest.emplace(game, host->state());
    }

    void aClearShowsAtOnceButItsRefillWaitsForTheHost() {
        const Action link = test::actionOf(game, "link 0 2 1 2");
        QVERIFY(guest->propose({0, 1}, link, 0));
        QCOMPARE(shownBoard(), "..R/RRB/GBR");

        host->act({0, 1}, link);
        Words cued;
        for (int place = 1; place < host->log().end(); ++place) {
            if (!guest->foresaw(host->log().at(place))) {
                cued.emplace_back(game.kind(host->log().at(place).event).name);
            }
        }
        QCOMPARE(cued, Words{"refilled"});
        guest->confirm(host->state(), {1});
        QCOMPARE(game.publicDigest(guest->shown()), game.publicDigest(host->state()));
    }

    void anActionThatLosesTheRaceIsTakenBack() {
        QVERIFY(guest->propose({0, 1}, test::actionOf(game, "link 1 1 2 1"), 0));
        host->act({1, 1}, test::actionOf(game, "down 1 1"));
        guest->confirm(host->state(), {});
        QCOMPARE(shownBoard(), "RRR/GBB/YYR");
        QCOMPARE(game.scores(guest->shown()), (std::vector{0, 0}));
    }

    void anUnansweredActionStaysOnTopOfOthersMoves() {
        QVERIFY(guest->propose({0, 1}, test::actionOf(game, "down 0 2"), 0));
        host->act({1, 1}, test::actionOf(game, "down 1 1"));
        guest->confirm(host->state(), {});
        QCOMPARE(guest->shown().as<dots::State>().holder({0, 2}), 0);
        QCOMPARE(guest->shown().as<dots::State>().holder({1, 1}), 1);
    }

    void myMotionRunsAheadFromTheTickThatIStamped() {
        const Game& moving = treasure::game();
        Match match(moving, test::setupOf(moving, 1), {});
        Prediction ahead(moving, match.state());
        QVERIFY(ahead.propose({0, 1}, test::actionOf(moving, "run 1"), 10));
        match.advance(4);
        ahead.confirm(match.state(), {});
        ahead.passTime(16);
        QCOMPARE(ahead.shown().as<treasure::State>().runners[0].x, 6);
    }
};

const bool added = test::addSuite<PredictionTest>();

} // namespace prediction_test

#include "prediction_test.moc"
