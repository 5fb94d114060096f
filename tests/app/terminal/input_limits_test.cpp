// The limits of flags, typed lines and trace files, just under and just over, in the real programs.
#include "app/store/trace_file.h"
#include "net/core/trace/trace.h"
#include "tests/support/files.h"
#include "tests/support/paths.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

namespace input_limits_test {

using namespace conquer;
using test::Program;

/// Empty if the program ends in any other way.
QString failureOf(int status, const QString& arguments, const QString& name = "conquer-cli") {
    Program program(arguments + " --json", name);
    return program.finish() == status ? program.seen("error").value(0)["message"].toString()
                                      : QString();
}

bool succeeds(const QString& arguments) {
    return Program(arguments + " --json").finish() == 0;
}

QString refusalOf(Program& program, const QByteArray& line) {
    const QJsonObject answer = program.type(line).last();
    return answer["type"] == "done" ? QString() : answer["reason"].toString("no answer");
}

class InputLimitsTest : public QObject {
    Q_OBJECT

private slots:
    void eachGameSeatsItsFewestAndItsMostAndNoOtherNumber() {
        for (const auto& [game, fewest, most] : {std::tuple("dots", 1, 4),
                                                 {"bubbles", 1, 4},
                                                 {"arena", 1, 32},
                                                 {"pyramid", 2, 2},
                                                 {"tictactoe", 2, 2}}) {
            const QString play = QString("play %1 --manual-clock --players %2").arg(game);
            for (const int seats : {fewest, most}) {
                Program program(play.arg(seats) + " --json");
                QCOMPARE(program.await("started")["players"].toArray().size(), seats);
            }
            for (const int seats : {fewest - 1, most + 1}) {
                QVERIFY2(failureOf(2, play.arg(seats))
                             .contains(QString("%1 players, not %2.").arg(most).arg(seats)),
                         game);
            }
        }
    }

    void aFlagJustPastItsRangeIsWrongUsage() {
        for (const auto& [arguments, cause] :
             {std::pair("play dots --seed 18446744073709551616", "0 to 18446744073709551615"),
              {"simulate dots --bot easy --games 0", "from 1 to 100000000"},
              {"simulate dots --bot easy --games 100000001", "from 1 to 100000000"},
              {"find --seconds 0", "more than 0"},
              {"find --seconds 86400.1", "at most 86400"},
              {"replay 1 --speed 0.49", "from 0.5 to 4"},
              {"replay 1 --speed 4.01", "from 0.5 to 4"}}) {
            QVERIFY2(failureOf(2, arguments).contains(cause), arguments);
        }
    }

    void aFlagAtTheEndOfItsRangeIsTaken() {
        QVERIFY(succeeds("play tictactoe --seed 18446744073709551615"));
        QVERIFY(succeeds("simulate tictactoe --bot easy --bot easy --games 1"));
        const QString replay = "replay " + test::sourcePath("tests/app/store/fixtures/");
        QVERIFY(succeeds(replay + "replay-1.conquer --speed 0.5"));
        QVERIFY(succeeds(replay + "replay-1.conquer --speed 4"));
        // These would take days, so a later mistake has to show that they got through.
        QVERIFY(failureOf(2, "simulate dots --games 100000000").contains("needs a --bot"));
        QVERIFY(failureOf(2, "find --seconds 86400 --interface none").contains("“none”"));
    }

    void aRoomCodeMayHave32Characters() {
        const QString code(32, u'Я');
        QVERIFY(failureOf(2, "host dots --code x" + code).contains("at most 32"));
        Program host("host dots --lobby --port 0 --json --code " + code);
        const int port = host.await("hosting")["port"].toInt();
        QVERIFY(refusalOf(host, "code x" + code.toUtf8()).contains("at most 32"));
        Program guest(QString("join 127.0.0.1:%1 --json --code %2").arg(port).arg(code));
        guest.awaitLine();
        QCOMPARE(guest.await("lobby")["locked"], true);
    }

    void aLineMayBe4096BytesAndALongerOneCostsOnlyItself() {
        Program program("play tictactoe --players 2 --json");
        const QByteArray move = "mark 1 1";
        for (const qsizetype bytes : {4097, 1'000'000}) {
            QCOMPARE(refusalOf(program, move.leftJustified(bytes)),
                     "A line may be at most 4096 bytes long.");
        }
        QCOMPARE(refusalOf(program, move.rightJustified(4096) + '\r'), "");
    }

    void aLobbyLineMayHold1024BytesAnd32Words() {
        Program host("host dots --lobby --port 0 --json");
        const QByteArray name(1024, 'x');
        QVERIFY(refusalOf(host, "game " + name).startsWith("There is no game"));
        QCOMPARE(refusalOf(host, "game x" + name), "That is too long for game.");
        const QByteArray settings = "set" + QByteArray(" target=5").repeated(32);
        QCOMPARE(refusalOf(host, settings + " target=6"), "That is too long for set.");
        QCOMPARE(refusalOf(host, settings), "");
    }

    void aWaitMayLastADay() {
        Program program("play dots --manual-clock --json");
        QVERIFY(refusalOf(program, "wait 86400001").endsWith("from 0 to 86400000."));
        QCOMPARE(refusalOf(program, "wait 86400000"), "");
        QCOMPARE(program.state()["tick"], 24 * 60 * 60 * 60);
    }

    void aTraceMayBe128Megabytes() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("trace.json");
        constexpr qint64 most = qint64{128} * 1024 * 1024;
        // A file of zeros takes no space, and what is wrong with it shows only once it is read.
        QVERIFY(test::writeFile(path, {}) && QFile::resize(path, most));
        QVERIFY(failureOf(1, "trace " + path).contains("is not a trace"));
        QVERIFY(QFile::resize(path, most + 1));
        QVERIFY(failureOf(1, "trace " + path).endsWith("a trace may be, which is 128 MB."));
    }

    void aTraceStopsGrowingJustShortOfThat() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("trace.json");
        {
            trace::Recording recording;
            QVERIFY(!store::startTrace(recording, {path}));
            const std::string detail(800, 'x');
            for (int count = 0; count < 150'000; ++count) {
                const trace::Span span(trace::Work::Rules, detail.c_str());
            }
        }
        const qint64 room = trace::maxTraceBytes - QFileInfo(path).size();
        QVERIFY2(room >= 0 && room <= 1024, qPrintable(QString::number(room)));
    }

    void theServersFlagsTakeBothEndsOfTheirRangesAndNameThemBeyond() {
        const QString server = "--listen 127.0.0.1 --port 0 ";
        QString fewest = server + "--json";
        QString most = fewest;
        for (const auto& [flag, min, max] : {std::tuple("max-rooms", 1, 1'000'000),
                                             {"max-connections", 1, 1'000'000},
                                             {"max-queue", 1, 1'000'000},
                                             {"max-per-address", 1, 1'000'000},
                                             {"idle-seconds", 1, 1'000'000},
                                             {"drain-seconds", 0, 86'400}}) {
            const QString given = QString(" --%1=%2").arg(flag);
            for (const int beyond : {min - 1, max + 1}) {
                QVERIFY2(failureOf(2, server + given.arg(beyond), "conquer-server")
                             .contains(QString("from %1 to %2").arg(min).arg(max)),
                         flag);
            }
            fewest += given.arg(min);
            most += given.arg(max);
        }
        for (const QString& arguments : {fewest, most}) {
            Program running(arguments, "conquer-server");
            Program player("match dots --json --server " +
                           running.await("listening")["invite"].toString());
            player.awaitLine();
            QCOMPARE(running.await("connected")["as"], "player");
        }
    }
};

const bool added = test::addSuite<InputLimitsTest>();

} // namespace input_limits_test

#include "input_limits_test.moc"
