#include "app/gui/pyramid/pyramid_cards.h"
#include "app/gui/pyramid/pyramid_hand.h"
#include "app/gui/script/rehearsal.h"
#include "tests/app/gui/cheap_deck.h"
#include "tests/support/suite.h"
#include "tests/support/wait.h"

#include <QSignalSpy>

namespace pyramid_model_test {

using namespace conquer;
using namespace conquer::gui;
using test::eventually;

/// So long that nothing is shown unless it is skipped to.
constexpr int standstill = 100'000'000;

struct Duel {
    Rehearsal match;
    PyramidModel table;
    PyramidHand hand;
    bool isReady = false;

    explicit Duel(int pace, const QStringList& bots = {}, const QString& pose = {}) {
        table.setProperty("pace", pace);
        table.setGame(&match);
        hand.setDuel(&table);
        const QString deck = test::cheapDeck("Neferi");
        match.stage(
            {{"game", "pyramid"},
             {"names", QStringList{"Ann", "Ben"}},
             {"bots", bots},
             {"pose", pose},
             {"settings", QVariantMap{{"deck", deck}, {"health", "12"}, {"opening", "classic"}}}});
        isReady = settles();
    }

    bool settles() {
        match.type("wait 0");
        return eventually([&] { return match.isSettled(); });
    }

    bool isUpToDate() const {
        return digest(toValue(table.presented())) ==
               digest(toValue(match.shown()->as<pyramid::State>()));
    }

    int topCard() const { return table.presented().sides[0].pyramid.back().uid; }

    bool followHint() {
        const QVariantMap move = hand.hint();
        return hand.pickCard(move["uid"].toInt()) &&
               (move["verb"] == "grind" ? hand.grind()
                                        : hand.putInLane(move["lane"].toInt(), false));
    }
};

class PyramidModelTest : public QObject {
    Q_OBJECT

private slots:
    void aWholeMatchIsShownBeatByBeatAndEachTurnEndsEqualToTheGame() {
        Duel duel(2, {"medium"});
        QVERIFY(duel.isReady);
        const QSignalSpy strikes(&duel.table, &PyramidModel::struck);
        const auto isCalm = [&] {
            return !duel.table.isBusy() &&
                   (duel.table.isMyTurn() || duel.match.phase() == GameModel::Over);
        };
        while (duel.match.phase() == GameModel::Playing) {
            if (duel.hand.suggest("grind", 0) || duel.hand.suggest("play", 0)) {
                QVERIFY(duel.followHint());
            } else {
                duel.hand.endTurn();
            }
            QVERIFY(eventually([&] { return duel.settles() && isCalm(); }));
            QVERIFY(duel.isUpToDate());
        }
        QCOMPARE(duel.table.turn(), -1);
        QVERIFY(!strikes.isEmpty());
    }

    void theTableLagsBehindATurnThatArrivesAtOnceUntilThePlayerActs() {
        Duel duel(standstill);
        QVERIFY(duel.isReady);
        duel.hand.endTurn();
        duel.match.type(duel.table.legalLine(1, "grind", 0));
        duel.match.type("@1 pass");
        QVERIFY(duel.settles());
        QVERIFY(duel.table.isBusy());
        QCOMPARE(duel.table.farSide()->fullDust(), 0);

        QVERIFY(duel.hand.pickCard(duel.topCard()));
        QVERIFY(duel.isUpToDate());
        QCOMPARE(duel.table.farSide()->fullDust(), 1);
        QCOMPARE(duel.table.log().last().toMap()["text"].toString(), "Ben grinds a card");
    }

    void aSecondTapOnEndTurnSkipsAndLosesNoTurn() {
        Duel duel(standstill);
        QVERIFY(duel.isReady);
        duel.hand.endTurn();
        duel.match.type("@1 pass");
        QVERIFY(duel.settles());
        duel.hand.endTurn();
        QVERIFY(duel.settles());
        QVERIFY(duel.table.isMyTurn());
        QCOMPARE(duel.table.nearSide()->turns(), 2);
    }

    void aMoveThatTheHostRefusesIsTakenBack() {
        Duel duel(standstill);
        QVERIFY(duel.isReady);
        const QSignalSpy refusals(&duel.hand, &PyramidHand::refused);
        duel.match.type("pass");
        QVERIFY(duel.hand.pickCard(duel.topCard()) && duel.hand.grind());
        QCOMPARE(duel.table.nearSide()->pyramidSize(), 5);
        QVERIFY(duel.settles());
        QCOMPARE(refusals.size(), 1);
        QCOMPARE(duel.table.nearSide()->pyramidSize(), 6);
        QVERIFY(duel.isUpToDate());
    }

    void aPartysFinishedMatchIsShownToItsEndBeforeTheNext() {
        Duel duel(standstill, {}, "party round 7");
        QVERIFY(duel.isReady);
        duel.hand.endTurn();
        QVERIFY(duel.settles());
        QVERIFY(duel.table.isBusy());
        duel.match.type("@1 resign");
        QVERIFY(eventually([&] { return !duel.table.isBusy(); }));
        QCOMPARE(duel.table.turn(), -1);
    }

    void aNewMatchDropsWhatWasStillToBeShown() {
        Duel duel(standstill);
        QVERIFY(duel.isReady);
        duel.hand.endTurn();
        QVERIFY(duel.table.isBusy());
        duel.match.stage({{"game", "pyramid"}, {"names", QStringList{"Cy", "Di"}}});
        QVERIFY(duel.settles());
        QVERIFY(!duel.table.isBusy() && duel.isUpToDate());
    }

    void eventsThatDoNotFitTheTableAreDropped() {
        Duel duel(0);
        QVERIFY(duel.isReady);
        emit duel.match.cued(Event::of(pyramid::Event(pyramid::Struck{{{1}, 3}})));
        emit duel.match.boardChanged();
        QVERIFY(!duel.table.isBusy() && duel.isUpToDate());
    }

    void aRefusalSaysWhyAndKeepsTheCardInTheHand() {
        Duel duel(0);
        QVERIFY(duel.isReady);
        const QSignalSpy refusals(&duel.hand, &PyramidHand::refused);
        QVERIFY(!duel.hand.pickCard(duel.table.presented().sides[0].pyramid.front().uid));
        QCOMPARE(refusals.last().first().toString(), "That card is covered.");
        QVERIFY(duel.hand.pickCard(duel.topCard()));
        QVERIFY(!duel.hand.putInLane(0, false));
        QVERIFY(refusals.last().first().toString().endsWith("dust, you have 0."));
        QCOMPARE(duel.hand.card(), duel.topCard());
    }

    void eachShapeUncoversWhatItsPictureSays() {
        for (int shape = 1; shape < std::ssize(wordsOf(pyramid::Shape{})); ++shape) {
            Duel duel(0);
            QVERIFY(duel.isReady);
            const int promised = duel.hand.shapes().at(shape).toMap()["uncovers"].toInt();
            QVERIFY(duel.hand.arrange(shape) && duel.settles());
            int faceUp = 0;
            for (int card = 0; card < pyramid::pyramidSize; ++card) {
                faceUp += duel.table.nearSide()->card(card)->isFaceUp() ? 1 : 0;
            }
            QCOMPARE(faceUp, promised);
        }
    }

    void aSpectatorSeesNoFaceAndAHeldCardGoesHomeByItself() {
        Duel duel(0, {}, "watching");
        QVERIFY(duel.isReady);
        for (int card = 0; card < pyramid::pyramidSize; ++card) {
            QVERIFY(!duel.table.nearSide()->card(card)->isFaceUp());
            QVERIFY(!duel.table.farSide()->card(card)->isFaceUp());
        }
        const pyramid::Action hold = pyramid::Hold{duel.topCard(), 250, 750};
        emit duel.match.gestured(0, Action::of(hold));
        QCOMPARE(duel.table.nearSide()->carried(), duel.topCard());
        QCOMPARE(duel.table.nearSide()->carriedAt(), QPointF(0.25, 0.75));
        QVERIFY(eventually([&] { return duel.table.nearSide()->carried() == 0; }));
    }
};

const bool added = test::addSuite<PyramidModelTest>();

} // namespace pyramid_model_test

#include "pyramid_model_test.moc"
