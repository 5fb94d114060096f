// Real processes that play each other over TCP.
#include "tests/support/program.h"
#include "tests/support/suite.h"

namespace two_processes_test {

using conquer::test::anyLink;
using conquer::test::Program;

const QString hosting = "host dots --port 0 --json --name Ann --set countdown=0 ";

QString joining(Program& host) {
    return QString("join 127.0.0.1:%1 --json --name Ben ")
        .arg(host.await("hosting")["port"].toInt());
}

class TwoProcessesTest : public QObject {
    Q_OBJECT

private slots:
    void aDuelToAHundredEndsOnTheSameDigest() {
        Program host(hosting + "--seed 1");
        Program guest(joining(host));
        guest.awaitLine();
        QCOMPARE(guest.await("started")["seat"], 1);
        for (int turn = 0; host.seen("over").isEmpty(); ++turn) {
            Program& player = turn % 2 == 0 ? host : guest;
            const QJsonObject state = player.state();
            QVERIFY(!state.isEmpty());
            player.type(anyLink(state, turn % 3 == 0));
        }
        QCOMPARE(guest.finish(), 0);
        QCOMPARE(host.finish(), 0);
        const QJsonObject over = host.seen("over").front();
        QCOMPARE(guest.seen("over"), QList{over});
        QVERIFY(over["scores"][over["winner"].toInt()].toInt() >= 100);
        QCOMPARE(over["digest"].toString().size(), 16);
        QCOMPARE(guest.seen("event"), host.seen("event"));
        QCOMPARE(guest.errors() + host.errors(), "");
    }

    void twoAutoplayersRaceInRealTimeAndBothEnd() {
        Program host(hosting + "--autoplay hard --seed 1 --set target=10");
        Program guest(joining(host) + "--autoplay medium");
        guest.awaitLine();
        QCOMPARE(guest.finish(), 0);
        QCOMPARE(host.finish(), 0);
        QCOMPARE(guest.seen("over").size(), 1);
        QCOMPARE(guest.seen("over"), host.seen("over"));
    }

    void playAgainWaitsForTheOther() {
        Program host(hosting);
        Program guest(joining(host));
        guest.awaitLine();
        QVERIFY(guest.accepts("resign") && guest.accepts("again") && guest.accepts("state"));
        QCOMPARE(guest.seen("started").size(), 1);
        QVERIFY(host.accepts("again"));
        QCOMPARE(guest.await("started")["seat"], 1);
        QCOMPARE(guest.finish("resign\nagain\n"), 0);
    }

    void aHostWhoStopsWaitingForAKilledGuestWinsNothing() {
        Program host(hosting);
        Program guest(joining(host));
        guest.awaitLine();
        QVERIFY(guest.accepts("state"));
        guest.process().kill();
        QJsonObject lobby = host.await("lobby");
        while (lobby["paused"] == false) {
            lobby = host.await("lobby");
        }
        QCOMPARE(lobby["players"].toArray()[1].toObject()["away"], 60);
        QVERIFY(host.accepts("remove ben"));
        QCOMPARE(host.seen("over").front()["reason"],
                 "Ben was removed. The match counts for nobody.");
        QCOMPARE(host.finish("state\n"), 0);
    }

    void aHostWhoQuitsLeavesTheGuestTheWinAndThenAnError() {
        Program host(hosting);
        Program guest(joining(host));
        guest.awaitLine();
        QVERIFY(host.accepts("quit"));
        QCOMPARE(guest.await("error")["message"], "The host has left.");
        QCOMPARE(guest.finish(), 1);
        QCOMPARE(guest.seen("over").value(0)["winner"], 1);
    }

    void aRefusedJoinSaysOneThing() {
        Program guest("join 127.0.0.1:1");
        QCOMPARE(guest.finish(), 1);
        QCOMPARE(guest.errors().count('\n'), 1);
    }

    void aFullRoomAndATakenPortFailButASpectatorIsLetIn() {
        Program host(hosting + "--bot easy");
        const QString join = joining(host);
        Program late(join);
        late.awaitLine();
        QCOMPARE(late.await("error")["message"], "That game is full.");
        QCOMPARE(late.finish(), 1);
        Program rival(QString("host dots --json --port %1")
                          .arg(host.seen("hosting").front()["port"].toInt()));
        QVERIFY(rival.await("error")["message"].toString().contains("already in use"));
        QCOMPARE(rival.finish(), 1);
        Program watcher(join + "--watch");
        watcher.awaitLine();
        QVERIFY(watcher.await("started").value("seat").isNull());
    }
};

const bool added = conquer::test::addSuite<TwoProcessesTest>();

} // namespace two_processes_test

#include "two_processes_test.moc"
