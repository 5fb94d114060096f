// Real processes that share one data folder.
#include "engine/core/random.h"
#include "tests/support/files.h"
#include "tests/support/paths.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/support/wait.h"

#include <QDir>

#include <deque>

namespace history_test {

using namespace conquer;
using test::anyLink;
using test::eventually;
using test::Program;

const QByteArray xWins = "mark 0 0\n@1 mark 0 1\nmark 1 0\n@1 mark 1 1\nmark 2 0\n";

struct Device {
    QTemporaryDir folder;

    QString with(const QString& arguments) const {
        return arguments + " --json --data-dir " + folder.path();
    }

    /// Gives the lines of one type, or an empty one if the program fails.
    QList<QJsonObject> run(const QString& arguments, const QString& type,
                           const QByteArray& input = {}) const {
        Program program(with(arguments));
        return program.finish(input) == 0 ? program.seen(type) : QList{QJsonObject()};
    }

    QList<QJsonObject> history() const { return run("history", "match"); }
};

class HistoryTest : public QObject {
    Q_OBJECT

private slots:
    void aMatchReplaysAsItWasPlayedFromTheStoreAndFromAFile() {
        const Device device;
        Program played(device.with(
            "play dots --bot hard --autoplay easy --manual-clock --name Ann --set target=30"));
        QCOMPARE(played.finish(), 0);
        const QJsonObject row = device.history().value(0);
        QCOMPARE(row["players"], (QJsonArray{"Ann", "Hard bot"}));
        QVERIFY(row["id"] == 1 && row["game"] == "dots" && row["finished"] == true);
        QCOMPARE(device.run("history", "record").value(0)["opponent"], "Hard bot");
        QVERIFY(device.run("history --game tictactoe", "match").isEmpty());

        const QTemporaryDir documents;
        const QString file = documents.filePath("one.conquer");
        QVERIFY(device.run("replay 1 --export " + file, "event").isEmpty());
        for (const QString& source : {QString("1"), file}) {
            Program replay(device.with("replay " + source));
            QCOMPARE(replay.finish(), 0);
            QCOMPARE(replay.output(), played.output());
        }
        Program piped(device.with("replay /dev/stdin"));
        QCOMPARE(piped.finish(test::bytesOf(file)), 0);
        QCOMPARE(piped.output(), played.output());
        QVERIFY(test::writeFile(file, test::bytesOf(file).chopped(1)));
        for (const QString& source : {QString("2"), file, file + "x"}) {
            Program replay(device.with("replay " + source));
            QCOMPARE(replay.finish(), 1);
            QCOMPARE(replay.seen("error").size(), 1);
        }
    }

    void aMoveThatWasUndoneIsNotInTheReplayWhetherOrNotItWasWritten() {
        const Device device;
        Program played(device.with("play tictactoe --players 2"));
        QVERIFY(played.accepts("mark 2 2"));
        QVERIFY(eventually([&] { return device.run("replay 1", "event").size() == 2; }));
        QCOMPARE(played.finish("undo\nmark 1 2\nundo\n" + xWins), 0);
        QCOMPARE(device.run("replay 1", "event").size(), 7);
        QCOMPARE(device.run("replay 1", "over"), played.seen("over"));

        Program watched("replay 1 --speed 4 --data-dir " + device.folder.path());
        QCOMPARE(watched.finish(), 0);
        QVERIFY(watched.output().contains("[X] [X] [X]") &&
                watched.output().contains("Three in a row."));
    }

    void deletingCanBeUndone() {
        const Device device;
        device.run("play tictactoe --players 2", "over", xWins);
        device.run("history --delete 1", "notice");
        QVERIFY(device.history().isEmpty());
        device.run("history --restore 1", "notice");
        QCOMPARE(device.history().value(0)["winner"], 0);
        QCOMPARE(Program(device.with("history --delete 2")).finish(), 1);
    }

    void historyTellsItsSizeAndIsClearedOnlyAfterAWarning() {
        const Device device;
        device.run("play tictactoe --players 2", "over", xWins);
        QCOMPARE(device.run("history", "storage").value(0)["bytes"].toInteger(),
                 QFileInfo(device.folder.filePath("history.sqlite")).size());
        Program unforced(device.with("history --clear 0"));
        QCOMPARE(unforced.finish(), 1);
        QCOMPARE(unforced.seen("error").value(0)["message"],
                 "This deletes 1 of your matches for good. To go ahead, add --force.");
        device.run("history --clear 1 --force", "notice");
        device.run("history --clear 0 --game dots --force", "notice");
        QCOMPARE(device.history().value(0)["id"], 1);
        device.run("history --clear 0 --force", "notice");
        QVERIFY(device.history().isEmpty());
    }

    void aLongWaitGivesWhatManyShortOnesGiveAndIsAnsweredOnce() {
        const Device device;
        const QString play = "play arena --manual-clock --seed 1 --set target=10000" +
                             QString(" --bot easy").repeated(11);
        Program once(device.with(play));
        QCOMPARE(once.finish("wait 12000\nstate\n"), 0);
        QCOMPARE(once.seen("done").size(), 2);
        QCOMPARE(once.seen("state").value(0)["tick"], 720);
        QCOMPARE(device.run(play, "event", QByteArray("wait 3000\n").repeated(4)),
                 once.seen("event"));
    }

    void aMatchWithOverADayOfQuietMotionIsReplayedWhole() {
        const Device device;
        const QByteArray day = "wait 86400000\n";
        const auto slow = device.run("play arena --manual-clock --seed 1", "over",
                                     "steer -100 -100\n" + day + "wait 600000\nresign\n");
        QCOMPARE(slow.value(0)["finished"], true);
        QCOMPARE(device.run("replay 1", "over"), slow);
    }

    void aMatchThatIsRejoinedAfterAKillCountsOnce() {
        const Device device;
        Program host("host tictactoe --port 0 --json --name Ann");
        std::optional<Program> guest(
            device.with(QString("join 127.0.0.1:%1").arg(host.await("hosting")["port"].toInt())));
        const auto killAndRejoin = [&](const char* outcome) {
            QVERIFY(eventually([&] {
                return device.history().value(0)["outcome"] == outcome &&
                       !QDir(device.folder.filePath("tickets"), "*.json").isEmpty();
            }));
            guest.emplace(device.with("rejoin"));
            QVERIFY(!guest->await("started").isEmpty());
        };
        killAndRejoin("unfinished");
        QVERIFY(guest->accepts("resign"));
        killAndRejoin("loss");
        QCOMPARE(guest->finish(), 0);
        const QJsonObject record = device.run("history", "record").value(0);
        QCOMPARE((QJsonArray{record["wins"], record["losses"], record["draws"]}),
                 (QJsonArray{0, 1, 0}));
        QCOMPARE(device.history().size(), 1);
    }

    void aGroupGameThatIsJoinedLateCounts() {
        const Device device;
        Program host("host arena --port 0 --json --name Ann --bot easy --set countdown=0");
        Program guest(
            device.with(QString("join 127.0.0.1:%1").arg(host.await("hosting")["port"].toInt())));
        QCOMPARE(guest.await("started")["players"].toArray().size(), 3);
        QCOMPARE(guest.finish("resign\n"), 0);
        const QJsonObject groups = device.run("history", "groups").value(0);
        QCOMPARE((QJsonArray{groups["matches"], groups["wins"]}), (QJsonArray{1, 0}));
    }

    void theSettingSaysWhetherAMatchIsKept() {
        const Device device;
        const QString settings = device.folder.filePath("settings.ini");
        QVERIFY(test::writeFile(settings, "[General]\nrecording=never\n"));
        device.run("play tictactoe --players 2", "over", xWins);
        QVERIFY(!QFile::exists(device.folder.filePath("history.sqlite")));
        QVERIFY(test::writeFile(settings, "[General]\nrecording=nevr\n"));
        QCOMPARE(device.run("play tictactoe --players 2", "notice", xWins).size(), 1);
        QVERIFY(!QFile::exists(device.folder.filePath("history.sqlite")));
        QVERIFY(test::writeFile(settings, "[General]\nrecording=ask\n"));
        QCOMPARE(device.run("play tictactoe --players 2", "notice", xWins).size(), 1);
        QVERIFY(device.history().isEmpty());
        device.run("play tictactoe --players 2", "over", xWins + "keep\n");
        QCOMPARE(device.history().size(), 1);
    }

    void aKilledMatchIsContinuedAsOneMatchButNotWhileItRuns() {
        const Device device;
        Program first(device.with("play tictactoe --players 2"));
        QVERIFY(first.accepts("mark 0 0") && first.accepts("@1 mark 0 1"));
        QVERIFY(eventually([&] { return device.run("replay 1", "event").size() == 3; }));
        QCOMPARE(Program(device.with("continue")).finish(), 1);
        first.process().kill();
        QVERIFY(first.process().waitForFinished());
        QCOMPARE(device.history().value(0)["finished"], false);
        device.run("history --delete 1", "notice");
        QCOMPARE(Program(device.with("continue")).finish(), 1);
        device.run("history --restore 1", "notice");

        const QList<QJsonObject> over =
            device.run("continue", "over", "mark 2 2\nundo\nmark 1 0\n@1 mark 1 1\nmark 2 0\n");
        QCOMPARE(over.value(0)["winner"], 0);
        QCOMPARE(device.history().size(), 1);
        QCOMPARE(device.run("replay 1", "over"), over);
        QCOMPARE(device.run("replay 1", "event").size(), 7);
        QCOMPARE(Program(device.with("continue")).finish(), 1);
    }

    void aKillAtAnyMomentLosesOnlyWhatHadJustHappened() {
        const Device device;
        Random random(Seed::fromNumber(1), 0, 0);
        QList<QList<QJsonObject>> kept;
        for (int round = 1; round <= 12; ++round) {
            Program player(device.with("play dots --set countdown=0 --set target=100000"));
            const QString replay = "replay " + QString::number(round);
            QVERIFY(player.accepts(anyLink(player.state())));
            const qsizetype written = player.seen("event").size();
            QVERIFY(eventually([&] { return device.run(replay, "event").size() >= written; }));
            // It plays flat out, so the kill lands before, in or after some write.
            for (int moves = random.below(150); moves > 0; --moves) {
                player.type(anyLink(player.state()));
            }
            player.process().kill();
            player.finish();
            kept.append(device.run(replay, "event"));
            QVERIFY(kept.last().size() >= written);
            QCOMPARE(kept.last(), player.seen("event").mid(0, kept.last().size()));
            QCOMPARE(device.history().size(), round);
        }
        for (int round = 1; round <= kept.size(); ++round) {
            QCOMPARE(device.run("replay " + QString::number(round), "event"), kept[round - 1]);
        }
    }

    void manyCopiesStartOnOneEmptyStoreAtOnce() {
        const Device device;
        std::deque<Program> copies;
        for (int copy = 0; copy < 6; ++copy) {
            copies.emplace_back(device.with("play tictactoe --players 2"));
        }
        for (Program& copy : copies) {
            copy.process().write((xWins + "resign\nagain\nresign\nagain\n").repeated(3));
        }
        for (Program& copy : copies) {
            QCOMPARE(copy.finish(), 0);
            QCOMPARE(copy.seen("notice"), QList<QJsonObject>{});
        }
        const QList<QJsonObject> rows = device.history();
        QCOMPARE(rows.size(), 6 * 7);
        QCOMPARE(std::count_if(rows.begin(), rows.end(),
                               [](const QJsonObject& row) { return row["finished"] == true; }),
                 6 * 6);
    }

    void manyCopiesThatMeetDamageAtOnceRepairItOnceAndLoseNothing() {
        const Device device;
        device.run("play tictactoe --players 2", "over", xWins);
        const QString path = device.folder.filePath("history.sqlite");
        QVERIFY(test::writeFile(path, test::bytesOf(path).replace(0, 99, QByteArray(99, 'x'))));
        std::deque<Program> copies;
        for (int copy = 0; copy < 4; ++copy) {
            copies.emplace_back(device.with("play tictactoe --players 2")).process().write(xWins);
        }
        for (Program& copy : copies) {
            QCOMPARE(copy.finish(), 0);
        }
        QCOMPARE(device.history().size(), 5);
        QCOMPARE(QDir(device.folder.path()).entryList({"history-damaged-*.sqlite"}).size(), 1);
    }

    void aMatchThatCouldNotBeWrittenAtFirstIsKeptWholeOnceItCanBe() {
        const Device device;
        const QString folder = device.folder.path();
        QVERIFY(QDir().rmdir(folder) && test::writeFile(folder, "in the way"));
        Program played(device.with("play tictactoe --players 2"));
        QVERIFY(played.await("notice")["message"].toString().contains("not being recorded"));
        QVERIFY(played.accepts("mark 2 2") && played.accepts("undo") && QFile::remove(folder));
        QCOMPARE(played.finish(xWins), 0);
        QCOMPARE(device.run("replay 1", "event").size(), 7);
        QCOMPARE(device.run("replay 1", "over"), played.seen("over"));
    }

    void aMatchWhoseHostQuitsIsKeptAsWonAndCannotBeContinued() {
        const Device device;
        Program host("host tictactoe --port 0 --json");
        Program guest(
            device.with(QString("join 127.0.0.1:%1").arg(host.await("hosting")["port"].toInt())));
        guest.awaitLine();
        QCOMPARE(host.finish("mark 1 1\n"), 0);
        QCOMPARE(guest.await("error")["message"], "The host has left.");
        QCOMPARE(guest.finish(), 1);
        QCOMPARE(device.history().value(0)["outcome"], "win");
        QCOMPARE(device.run("replay 1", "over").value(0)["winner"], 1);
        QCOMPARE(Program(device.with("continue")).finish(), 1);
    }

    void onAFullOrReadOnlyDiskTheGamePlaysOnAndSaysSo_data() {
        QTest::addColumn<QString>("spoil");
        QTest::newRow("full") << "cat /dev/zero >$1/filler 2>/dev/null; true";
        QTest::newRow("read-only") << "mount -o remount,ro $1";
    }

    void onAFullOrReadOnlyDiskTheGamePlaysOnAndSaysSo() {
        QFETCH(QString, spoil);
        if (!qEnvironmentVariableIsSet("CONQUER_PRIVATE_NETWORK")) {
            QSKIP("This needs a mount of its own, which is allowed where a private network is.");
        }
        const Device device;
        const QString run = " $2 --json --data-dir $1 ";
        const QString play = "printf \"$3\" |" + run + "play tictactoe --players 2";
        const QString script = "mount -t tmpfs -o size=512k disk $1 && " + play +
                               " >/dev/null && (" + spoil + ") && " + play +
                               " && (rm -f $1/filler 2>/dev/null;" + run + "history)";
        const QString program = test::programPath("conquer-cli");
        QProcess shell;
        shell.start("unshare",
                    {"--mount", "sh", "-c", script, "sh", device.folder.path(), program, xWins});
        QVERIFY(shell.waitForFinished(test::patience));
        const QByteArray output = shell.readAllStandardOutput();
        QVERIFY2(shell.exitCode() == 0, output + shell.readAllStandardError());
        QCOMPARE(output.count("This match is not being recorded."), 1);
        QCOMPARE(output.count("\"type\":\"over\""), 1);
        QCOMPARE(output.count("\"type\":\"match\""), 1);
    }
};

const bool added = test::addSuite<HistoryTest>();

} // namespace history_test

#include "history_test.moc"
