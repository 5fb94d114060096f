#include "tests/engine/dots/play.h"
#include "tests/support/suite.h"

namespace power_ups_test {

using namespace conquer;
using test::Play;

int count(int seats, const char* settings, dots::Power power) {
    int found = 0;
    for (int seed = 0; seed < 100; ++seed) {
        const Play play(seats, settings, seed);
        for (const dots::Dot& dot : play.state().board.dots) {
            found += dot.power == power ? 1 : 0;
        }
    }
    return found;
}

class PowerUpsTest : public QObject {
    Q_OBJECT

private slots:
    void freezeDropsEveryOpponentsChainAndRefusesThemForTwoSeconds() {
        Play play(3, "powerups=off board=R*R/GG/BB");
        QCOMPARE(play.type(1, "down 0 2"), "");
        QCOMPARE(play.type(0, "link 0 0 1 0"), "");
        QCOMPARE(play.chainLength(1), 0);
        QCOMPARE(play.type(0, "down 0 1"), "");
        play.wait(119);
        QCOMPARE(play.type(1, "down 0 2"), "You are frozen.");
        QCOMPARE(play.type(2, "down 0 2"), "You are frozen.");
        play.wait(1);
        QCOMPARE(play.type(1, "down 0 2"), "");
    }

    void oneClearFreezesForAtMostFourSecondsAndConfusesForSix() {
        Play play(2, "board=R*R*R*R?R?R?/GGGGGG");
        QCOMPARE(play.type(0, "link 0 0 1 0 2 0 3 0 4 0 5 0"), "");
        QCOMPARE(play.hand(1).frozen.until, 240);
        QCOMPARE(play.hand(1).confused.until, 360);
    }

    void aShieldStopsTheSameKindUntilFourSecondsAfter() {
        Play play(2, "powerups=off board=R*R/G*G/Y?Y/B*B/PP");
        QCOMPARE(play.type(0, "link 0 0 1 0"), "");
        play.wait(359);
        QCOMPARE(play.type(0, "link 0 1 1 1, link 0 2 1 2"), "");
        QCOMPARE(play.hand(1).frozen.until, 120);
        QCOMPARE(play.hand(1).confused.until, 359 + 180);
        play.wait(1);
        QCOMPARE(play.type(0, "link 0 3 1 3"), "");
        QCOMPARE(play.hand(1).frozen.until, 480);
    }

    void confuseMirrorsMovesThroughTheFirstDotEvenFromOffTheBoard() {
        Play play(2, "powerups=off board=R?RY/GGG/BGY");
        QCOMPARE(play.type(0, "link 0 0 1 0"), "");
        QCOMPARE(play.type(1, "down 0 1, move 1 1"), "There is no dot at -1 1.");
        QCOMPARE(play.type(1, "move -1 1"), "");
        play.wait(200);
        QCOMPARE(play.type(1, "move -1 0"), "");
        QVERIFY(play.hand(1).chain.cells == (std::vector<dots::Cell>{{0, 1}, {1, 1}, {1, 2}}));
        QCOMPARE(play.type(1, "drop, link 0 1 1 1"), "");
    }

    void aChainBegunBeforeTheConfusionStaysTrue() {
        Play play(2, "powerups=off board=R?RY/GGG");
        QCOMPARE(play.type(1, "down 0 1"), "");
        QCOMPARE(play.type(0, "link 0 0 1 0"), "");
        QCOMPARE(play.type(1, "move 1 1"), "");
    }

    // Of 6,400 dots.
    void theSettingGivesTheChanceOfEachKind() {
        using dots::Power;
        QVERIFY(qAbs(count(2, "powerups=some", Power::Freeze) - 64) < 25);
        QVERIFY(qAbs(count(2, "powerups=some", Power::Confuse) - 64) < 25);
        QVERIFY(qAbs(count(2, "powerups=wild", Power::Freeze) - 512) < 70);
        QVERIFY(qAbs(count(2, "powerups=wild", Power::Confuse) - 768) < 80);
        QCOMPARE(count(2, "powerups=off", Power::None), 6400);
        QCOMPARE(count(1, "powerups=wild", Power::None), 6400);
    }
};

const bool added = test::addSuite<PowerUpsTest>();

} // namespace power_ups_test

#include "power_ups_test.moc"
