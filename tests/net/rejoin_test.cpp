// Losing the connection and getting it back, in virtual time.
#include "engine/dots/game.h"
#include "tests/net/visitor.h"
#include "tests/support/suite.h"

#include <set>

namespace rejoin_test {

using namespace conquer;
using namespace conquer::net;
using namespace conquer::test;

struct Duel {
    FastForward time;
    TestRoom room{planOf(dots::game(), 2, "board=RRGG/BBYY/RRGG/BBYY")};
    Visitor ann{room, {{"Ann"}}};
    Air air{room};
    Visitor ben{air, {{"Ben"}}};
    bool hasBegun = ben.reaches(Phase::Playing);

    int secondsHeld() const { return ann.last.lobby.attendees.at(1).away; }
    bool isBack() const { return ben.last.reconnecting == 0 && !ann.last.lobby.paused; }
    Tick tick() { return ann.ask(Sync{}).empty() ? ann.table().tick : -1; }
};

class RejoinTest : public QObject {
    Q_OBJECT

private slots:
    void aDuelPausesAndBothSeeForHowLongAndThenItGoesOn() {
        Duel duel;
        duel.air.weather.isDown = true;
        QVERIFY(until([&] { return duel.ann.last.lobby.paused && duel.ben.last.reconnecting; }));
        const Tick stopped = duel.tick();
        QVERIFY(stopped <= 3 * ticksPerSecond);
        duel.time.pass(10s);
        QCOMPARE(duel.secondsHeld(), 50);
        QCOMPARE(duel.ben.last.reconnecting, 50);
        QCOMPARE(duel.tick(), stopped);
        QCOMPARE(duel.ann.type("link 0 0 1 0"), "The match is paused.");

        duel.air.weather.isDown = false;
        duel.air.origin = "192.0.2.77";
        QVERIFY(until([&] { return duel.isBack(); }));
        QCOMPARE(duel.secondsHeld(), 0);
        QCOMPARE(duel.ben.type("link 0 0 1 0"), "");
        QVERIFY(duel.tick() < stopped + ticksPerSecond);
    }

    void aMoveCountsOnceWheneverTheLinkDrops() {
        // From before the move has left, until after its answer is back.
        for (Duration after = 0ms; after < 50ms; after += 3ms) {
            Duel duel;
            duel.air.weather.delay = 20ms;
            duel.time.pass(1s);
            duel.ben.post(duel.ben.last.commandFor(actionOf(dots::game(), "link 0 0 1 0")));
            duel.time.pass(after);
            duel.air.reset();
            QCOMPARE(duel.ben.ask(Sync{}), "");
            QVERIFY(!duel.ben.answers.at(1).refusal);
            QCOMPARE(duel.ben.repeatedAnswers, 0);
            QCOMPARE(dots::game().scores(*duel.ann.last.state), (std::vector{0, 2}));
            QCOMPARE(duel.ben.digest(), duel.ann.digest());
        }
    }

    void aMoveCountsOnceWhenBothLinksDropWithIt() {
        for (const bool otherReturns : {true, false}) {
            FastForward time;
            TestRoom room(planOf(dots::game(), 2, "board=RRGG/BBYY/RRGG/BBYY"));
            Air annsAir(room);
            Air bensAir(room);
            Visitor ann(annsAir, {{"Ann"}});
            const Visitor ben(bensAir, {{"Ben"}});
            QVERIFY(ann.reaches(Phase::Playing) && ben.reaches(Phase::Playing));
            annsAir.weather.isDown = bensAir.weather.isDown = true;
            ann.post(ann.last.commandFor(actionOf(dots::game(), "link 0 0 1 0")));
            time.pass(10s);
            annsAir.weather.isDown = false;
            time.pass(10s);
            QVERIFY(ann.answers.empty());
            QCOMPARE(ann.type("link 2 0 3 0"), "The match is paused.");
            bensAir.weather.isDown = !otherReturns;
            QVERIFY(until([&] { return ann.answers.contains(1); }));
            QCOMPARE(spell(ann.answers.at(1).refusal.value_or(Reason{})),
                     otherReturns ? "" : "The match is over.");
            QCOMPARE(dots::game().scores(*ann.last.state).at(ann.last.lobby.seats.at(0)),
                     otherReturns ? 2 : 0);
            QCOMPARE(ann.repeatedAnswers, 0);
        }
    }

    void aGuestCutOffBeforeItsWelcomeStillGetsTheOneSeat() {
        FastForward time;
        TestRoom room(planOf(dots::game(), 2));
        Visitor ann(room, {{"Ann"}});
        Air air(room);
        const Visitor ben(air, {{"Ben"}});
        QVERIFY(ann.reaches(Phase::Playing) && !ben.last.game);
        air.reset();
        QVERIFY(ben.reaches(Phase::Playing));
        QCOMPARE(ben.digest(), ann.digest());
    }

    void aSeatIsHeldForAMinuteAndAHostIsWaitedForAsLong() {
        Duel duel;
        duel.air.weather.isDown = true;
        QVERIFY(until([&] { return duel.secondsHeld() > 0; }));
        duel.time.pass(seatHold - 100ms);
        QCOMPARE(duel.secondsHeld(), 1);
        duel.time.pass(200ms);
        QCOMPARE(spell(duel.ann.table().ending.value().why), "The connection to Ben was lost.");
        duel.time.pass(1s);
        QVERIFY(duel.ben.ending.starts_with("The host stopped answering"));
        QVERIFY(!duel.ben.table().ending);

        duel.air.weather.isDown = false;
        const Visitor again(duel.air, {.names = {}, .token = duel.ben.guest.token()});
        QVERIFY(again.awaitEnding().starts_with("You were away for too long"));
    }

    void aPlayerWhoKeepsDroppingOutForfeitsAfterTwoMinutesOfPauses() {
        Duel duel;
        for (const int held : {60, 60, 20}) {
            QVERIFY(until([&] { return duel.isBack(); }));
            duel.air.weather.isDown = true;
            QVERIFY(until([&] { return duel.secondsHeld() > 0; }));
            QCOMPARE(duel.secondsHeld(), held);
            duel.time.pass(50s);
            duel.air.weather.isDown = false;
        }
        QCOMPARE(duel.ann.table().ending.value().winner, 0);
        QVERIFY(duel.ben.awaitEnding().starts_with("You were away for too long"));
    }

    void aLargerMatchGoesOnAndTheAbsentPlayerCatchesUpOnEveryEvent() {
        FastForward time;
        TestRoom room(planOf(dots::game(), 3, "board=RRGG/BBYY"));
        Visitor ann(room, {{"Ann"}});
        const Visitor cat(room, {{"Cat"}});
        Air air(room);
        Visitor ben(air, {{"Ben"}});
        QVERIFY(ben.reaches(Phase::Playing));
        air.weather.isDown = true;
        time.pass(30s);
        QVERIFY(ann.last.lobby.attendees[2].away > 0 && !ann.last.lobby.paused);
        QCOMPARE(ann.type("link 0 0 1 0"), "");
        air.weather.isDown = false;
        QCOMPARE(ben.ask(Sync{}), "");
        QCOMPARE(ben.entries.size(), ann.entries.size());
        QCOMPARE(ben.digest(), ann.digest());
    }

    void anAppThatStartsAgainTakesItsSeatFromTheOldOne() {
        Duel duel;
        QCOMPARE(duel.ben.type("link 0 0 1 0"), "");
        duel.air.weather.isDown = true;
        Air other(duel.room);
        Visitor reborn(other, {.names = {}, .token = duel.ben.guest.token()});
        QVERIFY(reborn.reaches(Phase::Playing));
        QCOMPARE(reborn.last.lobby.seats, std::vector{1});
        QCOMPARE(reborn.digest(), duel.ann.digest());

        duel.time.pass(10s);
        duel.air.weather.isDown = false;
        QVERIFY(duel.ben.awaitEnding().starts_with("Your seat is now played from another"));
        QCOMPARE(reborn.type("link 0 3 1 3"), "");
        QCOMPARE(other.dials, 1);
    }

    void anAppThatStartsAgainJustAsTheRematchIsDueIsInIt() {
        Duel duel;
        duel.time.pass(1s);
        QCOMPARE(duel.ben.ask(Resign{}), "");
        QCOMPARE(duel.ben.ask(Again{}), "");
        duel.air.weather.isDown = true;
        duel.time.pass(5s);
        QCOMPARE(duel.ann.ask(Again{}), "");
        Air other(duel.room);
        Visitor reborn(other, {.names = {}, .token = duel.ben.guest.token()});
        QVERIFY(reborn.reaches(Phase::Playing));
        QCOMPARE(reborn.type("link 0 0 1 0"), "");
    }

    void anAppThatStartsAgainWaitsALittleForItsHost() {
        Duel duel;
        duel.air.weather.isDown = true;
        Air other(duel.room);
        other.weather.isDown = true;
        const Visitor reborn(other, {.names = {}, .token = duel.ben.guest.token()});
        duel.time.pass(10s);
        other.weather.isDown = false;
        QVERIFY(reborn.reaches(Phase::Playing));
    }

    void aPlayerWhoWasRemovedWhileAwayIsToldSo() {
        Duel duel;
        duel.air.weather.isDown = true;
        duel.time.pass(10s);
        QCOMPARE(duel.ann.ask(Remove{duel.ann.last.lobby.attendees.at(1).id}), "");
        duel.air.weather.isDown = false;
        QCOMPARE(duel.ben.awaitEnding(), "The host has removed you from the room.");
    }

    void aLateMoveNeverLandsInTheNextMatch() {
        Duel duel;
        duel.air.weather.delay = 200ms;
        duel.ben.post(duel.ben.last.commandFor(actionOf(dots::game(), "link 0 0 1 0")));
        QCOMPARE(duel.ann.ask(Resign{}), "");
        QCOMPARE(duel.ann.ask(Start{}), "");
        QCOMPARE(duel.ben.ask(Sync{}), "");
        QCOMPARE(spell(duel.ben.answers.at(1).refusal.value()), "The match is over.");
    }

    void aNameOrAnAddressGivesNoClaimToASeat() {
        Duel duel;
        duel.air.weather.isDown = true;
        duel.time.pass(10s);
        Air same(duel.room);
        QCOMPARE(Visitor(same, {{"Ben"}}).awaitEnding(), "That game is full.");
    }

    void theTokenGoesToNoOtherHost() {
        Duel duel;
        duel.air.identity = KeyPair::generate();
        duel.air.reset();
        duel.air.sent.clear();
        QCOMPARE(duel.ben.awaitEnding(), "That room has closed.");
        QCOMPARE(std::count_if(duel.air.sent.begin(), duel.air.sent.end(),
                               [](const Air::Sent& sent) { return sent.toHost; }),
                 duel.air.dials - 1);
    }

    void leavingOnPurposeIsToldAtOnceEvenThroughHeavyLoss() {
        Duel duel;
        duel.air.weather.loss = 40;
        duel.ben.guest.leave();
        duel.time.pass(300ms);
        QCOMPARE(spell(duel.ann.table().ending.value().why), "Ben left the match.");
    }

    void withTheUnreliableLaneBlockedPlayGoesOnAndItIsUsedAgainWhenItOpens() {
        Duel duel;
        duel.time.pass(1s);
        const auto lanesOfAMove = [&] {
            duel.air.sent.clear();
            std::set<Lane> lanes;
            duel.ben.post(Sync{});
            for (const Air::Sent& sent : duel.air.sent) {
                lanes.insert(sent.lane);
            }
            return lanes;
        };
        QCOMPARE(lanesOfAMove(), std::set{Lane::Unreliable});
        duel.air.weather.blocksUnreliableLane = true;
        QCOMPARE(duel.ben.type("link 0 0 1 0"), "");
        duel.time.pass(20s);
        QCOMPARE(lanesOfAMove(), std::set{Lane::Reliable});
        duel.air.weather.blocksUnreliableLane = false;
        duel.time.pass(1s);
        QCOMPARE(lanesOfAMove(), std::set{Lane::Unreliable});
        QCOMPARE(duel.air.dials, 1);
    }

    void aConnectionOfWhichOnlyTheUnreliableLaneLivesIsReplacedWhenTheOtherIsNeeded() {
        Duel duel;
        duel.time.pass(1s);
        duel.air.killReliableLane();
        QCOMPARE(duel.ben.type("link 0 0 1 0"), "");
        QCOMPARE(duel.air.dials, 1);
        const std::string longWord(1000, 'x');
        QCOMPARE(duel.ben.ask(Arrange{.game = longWord, .botName = longWord}),
                 "Only the host can do that.");
        QCOMPARE(duel.air.dials, 2);

        duel.time.pass(1s);
        duel.air.killReliableLane();
        std::deque<Visitor> crowd;
        for (int count = 0; count < 30; ++count) {
            crowd.emplace_back(duel.room, JoinRequest{.names = {}, .watcher = longWord});
        }
        QVERIFY(until([&] { return duel.ben.last.lobby.watchers.size() == crowd.size(); }));
        QCOMPARE(duel.air.dials, 3);
        QCOMPARE(duel.ben.type("link 0 3 1 3"), "");
    }

    void noMatchStartsWithoutSomeoneWhoIsAwayAndANewcomerMayTakeTheirPlace() {
        Duel duel;
        QCOMPARE(duel.ben.ask(Resign{}), "");
        QCOMPARE(duel.ben.ask(Again{}), "");
        duel.air.weather.isDown = true;
        duel.time.pass(5s);
        QCOMPARE(duel.ann.ask(Again{}), "");
        QCOMPARE(duel.ann.ask(Start{}), "Ben is reconnecting. Wait, or remove them.");
        const Visitor cat(duel.room, {{"Cat"}});
        QVERIFY(cat.reaches(Phase::Playing));
        QCOMPARE(cat.names(), (Words{"Ann", "Cat"}));
    }
};

const bool added = test::addSuite<RejoinTest>();

} // namespace rejoin_test

#include "rejoin_test.moc"
