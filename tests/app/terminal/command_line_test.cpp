// conquer-cli as a script sees it.
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QJsonDocument>

namespace command_line_test {

using conquer::test::Program;

QByteArray compact(const QJsonValue& value) {
    return QJsonDocument(value.toArray()).toJson(QJsonDocument::Compact);
}

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void wrongUsageNamesItsCauseAndExitsWithTwo_data() {
        QTest::addColumn<QString>("cause");
        for (const auto& [arguments, cause] :
             std::initializer_list<std::pair<const char*, const char*>>{
                 {"dance dots", "no command “dance”"},
                 {"play chess", "no game “chess”"},
                 {"play", "needs a game"},
                 {"play dots --fast", "fast"},
                 {"play dots --players 5", "1 to 4 players"},
                 {"play dots --bot cruel", "no bot “cruel”"},
                 {"play dots --set colours=9", "from 3 to 6"},
                 {"play dots --set colours", "KEY=VALUE"},
                 {"play dots --seed -1", "--seed must be"},
                 {"host dots --port 65536", "--port must be"},
                 {"host dots --manual-clock", "is for play"},
                 {"join 127.0.0.1 --set target=5", "Only the host"},
                 {"join 127.0.0.1:x", "not an address"},
                 {"simulate dots", "needs a --bot"},
             }) {
            QTest::newRow(arguments) << cause;
        }
    }

    void wrongUsageNamesItsCauseAndExitsWithTwo() {
        QFETCH(QString, cause);
        Program program(QString(QTest::currentDataTag()) + " --json");
        QCOMPARE(program.finish(), 2);
        QVERIFY2(program.seen("error").value(0)["message"].toString().contains(cause),
                 program.output());
    }

    void stateHasTheDocumentedKeys() {
        Program program(
            "play dots --players 2 --manual-clock --json --name Ann --set board=R*RR/GBB/YYR?");
        const QJsonObject started = program.await("started");
        QCOMPARE(started["seat"], 0);
        QCOMPARE(compact(started["players"]), R"(["Ann","Player 2"])");
        QVERIFY(program.accepts("@1 down 1 1"));
        QCOMPARE(compact(program.state()["board"]), R"(["R*RR","GBB","YYR?"])");
        QCOMPARE(compact(program.state()["chains"]), "[[],[[1,1]]]");
        QVERIFY(program.accepts("link 0 0 1 0"));
        for (int wait = 0; wait < 50; ++wait) {
            QVERIFY(program.accepts("wait 10"));
        }
        const QJsonObject state = program.state();
        QCOMPARE(state["tick"], 30);
        QCOMPARE(compact(state["scores"]), "[2,0]");
        QCOMPARE(compact(state["frozen"]), "[0,1500]");
        QCOMPARE(compact(state["confused"]), "[0,0]");
    }

    void everyLineGetsOneAnswerAndTheProgramGoesOn() {
        Program program("play dots --bot easy --manual-clock --json --set board=RR/GG");
        const QByteArrayList wrong{"dance",
                                   "",
                                   "down 1",
                                   "down a b",
                                   "move 99999999999 0",
                                   "up now",
                                   "wait -1",
                                   "@1 down 0 0",
                                   "@x up",
                                   "undo",
                                   "again",
                                   "\xff\xfe",
                                   QByteArray(5000, 'x')};
        QCOMPARE(program.finish(wrong.join('\n') + "\nhelp\r\n\xef\xbb\xbf  DOWN 0 0\nquit\nstate"),
                 0);
        QCOMPARE(program.seen("refused").size(), wrong.size());
        QCOMPARE(program.seen("done").size(), 3);
        QCOMPARE(program.seen("refused").front()["line"], "dance");
    }

    void inATurnBasedGameBotsFinishTheirTurnBeforeTheNextLine() {
        for (const char* clock : {"", "--manual-clock"}) {
            Program program(QString("play tictactoe --json --bot hard --seed 1 ") + clock);
            QCOMPARE(program.finish("mark 0 0\nstate\nmark 0 1\nstate\nundo\nmark 1 0\nstate\n"),
                     0);
            QVERIFY(program.seen("refused").isEmpty());
            QStringList boards;
            for (const QJsonObject& state : program.seen("state")) {
                QCOMPARE(state["turn"], 0);
                boards.append(state["board"].toVariant().toStringList().join('/'));
            }
            QCOMPARE(boards, (QStringList{"X../.O./...", "X../XO./O..", "XXO/.O./..."}));
        }
    }

    void overComesBeforeItsLinesAnswerAndStateAndAgainStillWork() {
        Program program("play dots --manual-clock --json --set target=2 --set board=RR/GG");
        const QList<QJsonObject> lines = program.type("link 0 0 1 0");
        QCOMPARE(lines[lines.size() - 2]["type"], "over");
        QCOMPARE(lines[lines.size() - 2]["winner"], 0);
        QCOMPARE(compact(program.state()["scores"]), "[2]");
        QCOMPARE(program.type("again").front()["type"], "started");
        QVERIFY(program.accepts(program.type("hint").front()["line"].toString().toUtf8()));
    }

    void theSameSeedAndLinesGiveTheSameOutput() {
        const auto play = [](int seed) {
            Program program(
                QString("play dots --bot hard --bot easy --manual-clock --json --seed %1")
                    .arg(seed));
            program.finish("hint\nwait 5000\ndown 0 0\nstate\nwait 600000\n");
            return program.seen("over").size() == 1 ? program.output() : QByteArray();
        };
        const QByteArray first = play(7);
        QVERIFY(!first.isEmpty() && first == play(7) && first != play(8));
    }

    void aLongWaitPassesWhileSomethingMoves() {
        Program program("play arena --manual-clock --json");
        QVERIFY(program.accepts("steer 100 0") && program.accepts("wait 1200000"));
        QCOMPARE(program.state()["tick"], 20 * 60 * 60);
    }

    void autoplayAsksNobodyToType() {
        Program program("play tictactoe --bot hard --autoplay hard --manual-clock");
        QCOMPARE(program.finish(), 0);
        QVERIFY(program.output().contains("It's a draw."));
        QVERIFY(!program.output().contains("Type"));
    }

    void autoplayOnAManualClockPlaysToTheEnd() {
        Program program(
            "play dots --bot easy --autoplay hard --manual-clock --seed 1 --json --set target=30");
        QCOMPARE(program.await("over")["winner"], 0);
        QCOMPARE(program.finish(), 0);
    }

    void simulateCountsEveryMatch() {
        Program program("simulate dots --bot easy --bot hard --games 3 --seed 1 --json");
        QCOMPARE(program.finish(), 0);
        QCOMPARE(compact(program.seen("summary").value(0)["wins"]), "[0,3]");
        QCOMPARE(program.seen("summary").value(0)["draws"], 0);
    }

    void pipedOutputIsPlainTextWhateverTheName() {
        Program program(
            "play dots --players 2 --manual-clock --name \x1b[31mAnn --set board=RRR/GBB");
        QCOMPARE(program.finish("down 0 0\n\x1b[2J\n"), 0);
        QVERIFY2(program.output().contains(" 0 [R]  R   R\n"), program.output());
        QVERIFY(!program.output().contains('\x1b'));
    }

    void aSoloResultIsKeptAsABest() {
        Program program("play dots --json --set countdown=0 --set target=2");
        const QList<QJsonObject> lines = program.type(conquer::test::anyLink(program.state()));
        QVERIFY(lines[lines.size() - 2]["message"].toString().endsWith("is your best yet!"));
    }
};

const bool added = conquer::test::addSuite<CommandLineTest>();

} // namespace command_line_test

#include "command_line_test.moc"
