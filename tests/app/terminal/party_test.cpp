// A party between real terminals, hosted by one of them or by a server.
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QJsonDocument>

namespace party_test {

using conquer::test::Program;

/// Two rounds of a second each.
const QString shortParty = "host party --players 2 --json --name Ann --autoplay hard --seed 1 "
                           "--set rounds=2 --set games=tictactoe,pyramid --set seconds=1 "
                           "--set break=0 --set tryout=off ";

QStringList typesSeen(const Program& program) {
    QStringList types;
    for (const QByteArray& line : program.output().split('\n')) {
        const QString type = QJsonDocument::fromJson(line).object()["type"].toString();
        if (QStringList{"started", "over", "standings"}.contains(type)) {
            types.append(type);
        }
    }
    return types;
}

class PartyTest : public QObject {
    Q_OBJECT

private slots:
    void eachRoundGivesStartedOverAndStandingsAndAutoplayEndsAtThePodium() {
        Program host(shortParty + "--port 0");
        Program guest(QString("join 127.0.0.1:%1 --json --name Ben")
                          .arg(host.await("hosting")["port"].toInt()));
        // Whoever resigns the double round cannot tie.
        QCOMPARE(guest.await("started")["game"], "tictactoe");
        QCOMPARE(guest.await("started")["game"], "pyramid");
        guest.type("resign");
        QCOMPARE(guest.await("standings")["final"], true);
        QCOMPARE(host.finish(), 0);
        QCOMPARE(typesSeen(host).join(' '), "started over standings started over standings");
        const QList<QJsonObject> standings = host.seen("standings");
        QCOMPARE(standings[0]["round"], 1);
        QCOMPARE(standings[0]["final"], false);
        const QJsonArray players = standings[1]["players"].toArray();
        QCOMPARE(players[0]["name"], "Ann");
        QVERIFY(players[0]["points"].toInt() > players[1]["points"].toInt());
        QCOMPARE(host.errors(), "");
    }

    void aServerRunsOneToo() {
        Program server("--port 0 --json", "conquer-server");
        const QString invite = server.await("listening")["invite"].toString();
        Program host(shortParty + "--server " + invite);
        Program guest("join " + host.await("hosting")["invite"].toString() + " --json --name Ben");
        QCOMPARE(guest.await("started")["game"], "tictactoe");
        QCOMPARE(guest.await("standings")["players"].toArray().size(), 2);
    }

    void aGameThatDoesNotExistAndTooManyPlayersAreRefused() {
        Program unknown("host party --json --set games=dots,chess");
        QVERIFY(unknown.await("error")["message"].toString().contains("chess"));
        Program crowded("host party --json --players 17");
        QVERIFY(crowded.await("error")["message"].toString().contains("2 to 16 players, not 17"));
        QVERIFY(unknown.finish() != 0 && crowded.finish() != 0);
    }

    void simulateMeasuresTheWaiting() {
        Program simulation("simulate party --json --players 3 --games 1 --seed 1 "
                           "--set games=tictactoe --set rounds=2");
        const QJsonObject summary = simulation.await("summary");
        QCOMPARE(summary["players"], 3);
        QVERIFY(summary["leastPlaying"].toDouble() > 0.5);
        QVERIFY(summary["longestWait"].toDouble() >= 10);
        QCOMPARE(simulation.finish(), 0);
    }
};

const bool added = conquer::test::addSuite<PartyTest>();

} // namespace party_test

#include "party_test.moc"
