// What each device's history says when a network match is left, or somebody is removed from it.
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/support/wait.h"

#include <QRegularExpression>

namespace results_test {

using conquer::test::anyLink;
using conquer::test::Program;

/// A program with a history that can be read once it has ended.
struct Player {
    QTemporaryDir folder;
    Program program;

    explicit Player(const QString& arguments)
        : program(arguments + " --data-dir " + folder.path()) {}

    /// Ends the input first.
    QString outcome() {
        program.finish();
        Program history("history --json --data-dir " + folder.path());
        history.finish();
        return history.seen("match").value(0)["outcome"].toString();
    }

    bool scores() { return program.accepts(anyLink(program.state())); }

    /// By a typed line, by the end of input, or by a signal.
    void leave(const QString& how) {
        if (how == "SIGTERM") {
            program.process().terminate();
            program.process().waitForFinished(conquer::test::patience);
        }
        program.finish(how == "quit" ? "quit\n" : "");
    }
};

struct Group {
    Player ann;
    QString join = QString("join 127.0.0.1:%1 --json --name ")
                       .arg(ann.program.await("hosting")["port"].toInt());
    Player ben{join + "Ben"};

    explicit Group(int players)
        : ann(QString("host dots --port 0 --json --name Ann --set countdown=0 --set powerups=off "
                      "--players %1")
                  .arg(players)) {
        ben.program.awaitLine();
    }
};

class ResultsTest : public QObject {
    Q_OBJECT

private slots:
    void whoeverLeavesADuelOnPurposeLosesItInBothHistories_data() {
        QTest::addColumn<bool>("hostLeaves");
        QTest::addColumn<QString>("how");
        for (const char* how : {"quit", "end of input", "SIGTERM"}) {
            QTest::addRow("host, %s", how) << true << how;
        }
        QTest::addRow("guest, quit") << false << "quit";
        QTest::addRow("guest, SIGTERM") << false << "SIGTERM";
    }

    void whoeverLeavesADuelOnPurposeLosesItInBothHistories() {
        QFETCH(bool, hostLeaves);
        QFETCH(QString, how);
        Group group(2);
        Player& leaver = hostLeaves ? group.ann : group.ben;
        Player& other = hostLeaves ? group.ben : group.ann;
        QVERIFY(leaver.scores() && other.program.accepts("state"));
        leaver.leave(how);
        QCOMPARE(other.program.await("over")["winner"], hostLeaves ? 1 : 0);
        QCOMPARE(leaver.outcome(), "loss");
        QCOMPARE(other.outcome(), "win");
    }

    void whoeverLeavesALargerMatchLosesItAndTheOthersHaveTheirResult() {
        Group group(4);
        Player cat(group.join + "Cat");
        cat.program.awaitLine();
        Player dev(group.join + "Dev");
        dev.program.awaitLine();
        QVERIFY(cat.scores() && dev.program.accepts("state") && group.ann.program.accepts("state"));
        QCOMPARE(dev.outcome(), "loss");
        QVERIFY(conquer::test::eventually([&] {
            return std::ranges::any_of(group.ann.program.type("who"), [](const QJsonObject& line) {
                return line.contains("heir");
            });
        }));
        QCOMPARE(group.ann.outcome(), "loss");
        QVERIFY(cat.program.await("moved").contains("invite"));
        QCOMPARE(group.ben.outcome(), "loss");
        QCOMPARE(cat.program.await("over")["winner"], 2);
        QCOMPARE(cat.outcome(), "win");
    }

    void aRemovalIsALossForALeaderWhoIsBehindAndOtherwiseCountsForNobody() {
        for (const bool isBehind : {true, false}) {
            Group group(2);
            QVERIFY((isBehind ? group.ben : group.ann).scores());
            QVERIFY(group.ann.program.accepts("remove Ben"));
            QCOMPARE(group.ben.program.await("over")["void"].toBool(), !isBehind);
            QCOMPARE(group.ben.program.await("error")["message"],
                     "The host has removed you from the room.");
            QCOMPARE(group.ann.outcome(), isBehind ? "loss" : "unfinished");
            QCOMPARE(group.ben.outcome(), isBehind ? "win" : "unfinished");
        }
    }

    void aNetworkMatchShowsItsClockToProgramsAndToPeople() {
        Program host("host tictactoe --port 0 --json --name Ann");
        Program guest(
            QString("join 127.0.0.1:%1 --json").arg(host.await("hosting")["port"].toInt()));
        guest.awaitLine();
        const QJsonArray clocks = guest.await("clock")["clocks"].toArray();
        QVERIFY(clocks[0].toInt() > 0 && clocks[0].toInt() <= 60'000 && clocks[1].isNull());
        QVERIFY(guest.state()["clocks"].toArray()[0].toInt() > 0);
        Program watcher(
            QString("join 127.0.0.1:%1 --watch").arg(host.seen("hosting").front()["port"].toInt()));
        QCOMPARE(watcher.finish("state\n"), 0);
        QVERIFY(
            QString(watcher.output()).contains(QRegularExpression(R"(Ann has \d+ s to move\.)")));
    }
};

const bool added = conquer::test::addSuite<ResultsTest>();

} // namespace results_test

#include "results_test.moc"
