// What a removal, or the host's leaving, does to a match.
#include "engine/arena/game.h"
#include "engine/tictactoe/game.h"
#include "net/core/guest/parting.h"
#include "tests/net/hosted_match.h"
#include "tests/net/test_server.h"
#include "tests/support/suite.h"

namespace forfeits_test {

using namespace conquer;
using namespace conquer::net;
using namespace conquer::test;

class ForfeitsTest : public QObject {
    Q_OBJECT

private slots:
    void nobodyLosesADuelByBeingRemovedAndALeaderWhoIsBehindForfeits_data() {
        QTest::addColumn<QString>("ahead");
        QTest::addColumn<bool>("isAway");
        for (const char* ahead : {"Ann", "Ben", "nobody"}) {
            QTest::addRow("%s ahead", ahead) << ahead << false;
            QTest::addRow("%s ahead, Ben away", ahead) << ahead << true;
        }
    }

    void nobodyLosesADuelByBeingRemovedAndALeaderWhoIsBehindForfeits() {
        QFETCH(QString, ahead);
        QFETCH(bool, isAway);
        HostedMatch match;
        QVERIFY(ahead == "nobody" || match.score(ahead == "Ann" ? match.ann : match.ben));
        match.bensAir.weather.isDown = isAway;
        match.time.pass(10s);
        QCOMPARE(match.remove(match.ben), "");
        match.bensAir.weather.isDown = false;
        QCOMPARE(match.ben.awaitEnding(), "The host has removed you from the room.");
        for (const Visitor* player : {&match.ann, &match.ben}) {
            QCOMPARE(resultFor(*player), ahead == "Ben" ? "Ben" : "void");
            QCOMPARE(player->last.lobby.wins,
                     (ahead == "Ben" ? std::vector{0, 1} : std::vector<int>()));
        }
    }

    void inAGameWithoutAScoreTheGameSaysWhoIsBehind() {
        // After X in a corner, O holds the draw only in the middle.
        for (const bool isOLost : {true, false}) {
            HostedMatch match(planOf(tictactoe::game(), 2));
            QCOMPARE(match.ann.ask(Resign{}), "");
            QCOMPARE(match.ann.ask(Start{}), "");
            match.time.pass(1s);
            QCOMPARE(match.ben.type("mark 0 0"), "");
            QCOMPARE(match.ann.type(isOLost ? "mark 1 0" : "mark 1 1"), "");
            QCOMPARE(match.remove(match.ben), "");
            QCOMPARE(resultFor(match.ann), isOLost ? "Ben" : "void");
        }
    }

    void removingTheOthersOneByOneWinsNothing() {
        HostedMatch match(3);
        QVERIFY(match.score(match.ann));
        QCOMPARE(match.remove(match.ben), "");
        QCOMPARE(resultFor(match.ann), "goes on");
        QVERIFY(match.ben.table().isPlaying(1));
        QCOMPARE(match.remove(*match.cat), "");
        QCOMPARE(resultFor(match.ann), "void");
    }

    void aLeaderWhoRemovesSomeoneAheadOfThemForfeitsAndHandsNobodyTheWin() {
        HostedMatch match(3);
        QVERIFY(match.score(match.ben));
        QCOMPARE(match.remove(match.ben), "");
        QVERIFY(!match.ann.table().isPlaying(0));
        QCOMPARE(resultFor(match.ben), "void");
        QCOMPARE(resultFor(*match.cat), "void");
    }

    void aLeaderWhoHasResignedCannotHandAFriendTheWin() {
        HostedMatch match(3);
        QCOMPARE(match.ann.ask(Resign{}), "");
        QCOMPARE(match.remove(match.ben), "");
        QCOMPARE(resultFor(*match.cat), "void");
    }

    void removingASpectatorOrALatecomerToAnOpenRoundLeavesTheMatchAlone() {
        HostedMatch match(planOf(arena::game(), 1));
        const Visitor watcher(match.catsAir, {.names = {}, .watcher = "Cat"});
        QVERIFY(watcher.reaches(Phase::Playing) && match.ann.table().isPlaying(1));
        QCOMPARE(match.remove(watcher), "");
        QCOMPARE(match.remove(match.ben), "");
        QCOMPARE(resultFor(match.ann), "goes on");
    }

    void neitherABotNorTheGameCanBeTakenOutOfAMatch() {
        HostedMatch match(2, {Level::Hard});
        for (const Command& command : {Command(Remove{match.ann.last.lobby.attendees.back().id}),
                                       Command(Arrange{"arena"}), Command(Start{})}) {
            QCOMPARE(match.ann.ask(command), "The match is not over yet.");
        }
    }

    void theLeaderOfAServersRoomIsHeldToTheSameRule() {
        TestServer service;
        ServerGuest& ann = service.open("Ann");
        ServerGuest& ben = service.join("Ben", "Ann");
        QCOMPARE(ann->ask(Remove{ben->last.lobby.me()->id}), "");
        QCOMPARE(ben->awaitEnding(), "The host has removed you from the room.");
        QCOMPARE(resultFor(ann.visitor), "void");
        QCOMPARE(resultFor(ben.visitor), "void");
    }

    void aHostWhoLeavesADuelLosesItOnBothDevicesAndInTheTally() {
        HostedMatch match;
        QVERIFY(match.score(match.ann));
        const Update annsOwn = afterLeaving(match.ann.last).value();
        match.room.closeAsHostLeaves();
        QCOMPARE(match.ben.awaitEnding(), "The host has left.");
        QCOMPARE(resultFor(match.ben), "Ben");
        QCOMPARE(annsOwn.game->publicDigest(*annsOwn.state), match.ben.digest());
        QCOMPARE(match.room.state().tally.winsAt(match.ben.table()), (std::vector{0, 1}));
    }

    void aLargerMatchEndsAsItStandsWithoutItsHost() {
        HostedMatch match(3);
        QVERIFY(match.score(match.ann) && match.score(match.ann) && match.score(*match.cat));
        match.room.closeAsHostLeaves();
        for (const Visitor* guest : {&match.ben, &*match.cat}) {
            QCOMPARE(guest->awaitEnding(), "The host has left.");
            QCOMPARE(resultFor(*guest), "Cat");
        }
    }

    void givingUpOnSomeoneWhoIsAwayLosesOnlyFromBehind() {
        for (const bool isBehind : {true, false}) {
            HostedMatch match;
            QVERIFY(!isBehind || match.score(match.ben));
            match.bensAir.weather.isDown = true;
            match.time.pass(10s);
            QCOMPARE(afterLeaving(match.ann.last).has_value(), isBehind);
            match.room.closeAsHostLeaves();
            QCOMPARE(match.ann.awaitEnding(), "The host has left.");
            QCOMPARE(resultFor(match.ann), isBehind ? "Ben" : "void");
        }
    }

    void aLeaderCannotEscapeTheirClockByARemoval() {
        HostedMatch match(planOf(tictactoe::game(), 2));
        match.time.pass(50s);
        QCOMPARE(match.remove(match.ben), "");
        QCOMPARE(resultFor(match.ann), "Ben");
    }

    void leavingCostsNothingOnOneDeviceOrWhileTheHostIsOutOfTouch() {
        HostedMatch match;
        TestRoom local(planOf(dots::game(), 1, "", {Level::Easy}), Reach::Local);
        const Visitor alone(local, {{"Dev"}});
        QVERIFY(alone.reaches(Phase::Playing) && !afterLeaving(alone.last));
        local.closeAsHostLeaves();
        QCOMPARE(alone.awaitEnding(), "The host has left.");
        QCOMPARE(resultFor(alone), "goes on");

        QVERIFY(afterLeaving(match.ben.last));
        match.setHostCutOff(true);
        match.time.pass(10s);
        QVERIFY(!afterLeaving(match.ben.last));
    }
};

const bool added = addSuite<ForfeitsTest>();

} // namespace forfeits_test

#include "forfeits_test.moc"
