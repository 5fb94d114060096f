// Who wins when somebody stays out of touch, and the fault may be the host's own.
#include "tests/net/hosted_match.h"
#include "tests/net/test_server.h"
#include "tests/support/suite.h"

namespace absences_test {

using namespace conquer;
using namespace conquer::net;
using namespace conquer::test;

class AbsencesTest : public QObject {
    Q_OBJECT

private slots:
    void aHostThatWasItselfAbsentWinsNothing_data() {
        QTest::addColumn<QString>("how");
        QTest::addColumn<int>("people");
        QTest::addColumn<int>("bots");
        for (const char* how : {"stopped", "suspended", "offline"}) {
            QTest::addRow("%s in a duel", how) << how << 2 << 0;
            QTest::addRow("%s among three", how) << how << 3 << 0;
            QTest::addRow("%s beside a bot", how) << how << 2 << 1;
        }
    }

    void aHostThatWasItselfAbsentWinsNothing() {
        QFETCH(QString, how);
        QFETCH(int, people);
        QFETCH(int, bots);
        HostedMatch match(people, std::vector<Level>(bots, Level::Easy));
        QVERIFY(match.score(match.ann));
        match.setHostCutOff(true);
        if (how == "stopped") {
            match.time.freeze(70s);
        } else if (how == "suspended") {
            match.time.suspend(70s);
        } else {
            match.room.noteOwnOutage();
        }
        match.time.pass(10s);
        QCOMPARE(match.ann.type("down 3 3"), "The match is paused.");
        match.time.pass(seatHold);
        QCOMPARE(resultFor(match.ann), "void");
        QVERIFY(match.room.state().tally.groups.empty());
    }

    void guestsWhoAllGoMissingAtOnceAreNotBlamed() {
        HostedMatch match(3);
        QVERIFY(match.score(match.ann));
        match.setHostCutOff(true);
        match.time.pass(10s);
        QVERIFY(match.ann.last.lobby.paused);
        match.time.pass(seatHold);
        QCOMPARE(resultFor(match.ann), "void");
    }

    void guestsWhoGoMissingOneByOneForfeit() {
        HostedMatch match(3);
        QVERIFY(match.score(match.ben));
        match.bensAir.weather.isDown = true;
        match.time.pass(70s);
        match.catsAir.weather.isDown = true;
        match.time.pass(70s);
        QCOMPARE(resultFor(match.ann), "Ann");
    }

    void silenceThatNobodyWitnessesNeverTurnsTheHostsLossIntoAWin() {
        for (const bool isHostAhead : {true, false}) {
            HostedMatch match;
            QVERIFY(match.score(isHostAhead ? match.ann : match.ben));
            match.setHostCutOff(true);
            match.time.pass(70s);
            QCOMPARE(resultFor(match.ann), isHostAhead ? "Ann" : "void");
        }
    }

    void aGuestWhoIsAheadForfeitsIfTheHostCanStillReachOthers() {
        HostedMatch match;
        const Visitor watcher(match.catsAir, {.names = {}, .watcher = "Cat"});
        QVERIFY(match.score(match.ben) && watcher.reaches(Phase::Playing));
        match.bensAir.weather.isDown = true;
        match.time.pass(70s);
        QCOMPARE(resultFor(watcher), "Ann");
    }

    void aGuestWhoIsAheadForfeitsIfItsOwnDeviceHungUp() {
        HostedMatch match;
        QVERIFY(match.score(match.ben));
        match.bensAir.reset();
        match.time.pass(1ms);
        match.bensAir.weather.isDown = true;
        match.time.pass(70s);
        QCOMPARE(resultFor(match.ann), "Ann");
    }

    void manyShortSleepsOfTheHostDoNotUseUpAGuestsPauses() {
        HostedMatch match;
        for (int sleeps = 0; sleeps < 11; ++sleeps) {
            match.setHostCutOff(true);
            match.time.suspend(4s);
            match.time.pass(12s);
            match.setHostCutOff(false);
            QVERIFY(
                until([&] { return match.ben.last.isRunning() && match.ann.last.isRunning(); }));
        }
        match.time.pass(10s);
        match.bensAir.weather.isDown = true;
        QVERIFY(until([&] { return match.ann.last.lobby.paused; }));
        QCOMPARE(match.ann.last.lobby.attendees.at(1).away, 60);
    }

    void aHostThatKeepsSleepingEndsTheMatchWithNoResult() {
        HostedMatch match;
        for (int sleeps = 0; sleeps < 4 && !match.ann.table().ending; ++sleeps) {
            match.setHostCutOff(true);
            match.time.suspend(4s);
            match.time.pass(50s);
            match.setHostCutOff(false);
            match.time.pass(2s);
        }
        QCOMPARE(resultFor(match.ann), "void");
        QCOMPARE(resultFor(match.ben), "void");
    }

    void aGuestWhoGivesUpOnASleepingHostHasNotLeftTheMatch() {
        HostedMatch match;
        match.setHostCutOff(true);
        match.time.suspend(3s);
        QVERIFY(until([&] { return match.ben.last.reconnecting > 0; }));
        match.ben.guest.leave();
        match.setHostCutOff(false);
        match.time.pass(1s);
        QCOMPARE(resultFor(match.ann), "void");
    }

    void aMatchGoesOnWithThoseWhoComeBackAfterTheHostsSleep() {
        HostedMatch match(3);
        match.setHostCutOff(true);
        match.time.suspend(10s);
        match.time.pass(5s);
        match.catsAir.weather.isDown = false;
        match.time.pass(seatHold);
        QCOMPARE(resultFor(*match.cat), "goes on");
        QVERIFY(!match.cat->table().isPlaying(1) && match.score(*match.cat));
    }

    void aServerThatSleptGivesNobodyTheWin() {
        for (const bool doesAnnReturn : {true, false}) {
            TestServer service;
            ServerGuest& ann = service.queue("Ann");
            ServerGuest& ben = service.queue("Ben");
            ann.air.weather.isDown = ben.air.weather.isDown = true;
            service.time.freeze(20s);
            service.time.pass(5s);
            ann.air.weather.isDown = !doesAnnReturn;
            service.time.pass(seatHold + 5s);
            QVERIFY(service.log.contains("\"winner\": null"));
            QCOMPARE(resultFor(ann.visitor), doesAnnReturn ? "void" : "goes on");
        }
    }

    void aPlayerWhoIsAwayDoesNotWinBecauseTheOtherWentFirst() {
        TestServer service;
        ServerGuest& ann = service.queue("Ann");
        service.queue("Ben").air.weather.isDown = true;
        service.time.pass(40s);
        ann.air.weather.isDown = true;
        service.time.pass(30s);
        ann.air.weather.isDown = false;
        QVERIFY(ann->reaches(Phase::Over));
        QCOMPARE(resultFor(ann.visitor), "void");
    }

    void aGuestWhoComesBackTooLateIsToldThatItLostEvenIfTheRoomHasGone() {
        TestServer service;
        ServerGuest& ann = service.queue("Ann", "dots");
        ServerGuest& ben = service.queue("Ben", "dots");
        for (int outages = 0; outages < 3; ++outages) {
            ben.air.weather.isDown = false;
            service.time.pass(2s);
            ben.air.weather.isDown = true;
            service.time.pass(50s);
        }
        QCOMPARE(resultFor(ann.visitor), "Ann");
        ann->guest.leave();
        service.time.pass(1s);
        QCOMPARE(service.server.registry().rooms(), 0);
        ben.air.weather.isDown = false;
        QVERIFY(ben->awaitEnding().starts_with("You were away for too long"));
        QCOMPARE(resultFor(ben.visitor), "Ann");
        QCOMPARE(ben->last.lobby.wins, ann->last.lobby.wins);
    }
};

const bool added = addSuite<AbsencesTest>();

} // namespace absences_test

#include "absences_test.moc"
