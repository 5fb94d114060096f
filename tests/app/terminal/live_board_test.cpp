// conquer-cli on a real terminal, which `script` from util-linux provides.
#include "tests/support/suite.h"
#include "tests/support/wait.h"

#include <QProcess>

namespace {

/// What a person would be sent, up to the bot's first clear, while typing nothing.
QByteArray watchABot(const QString& environment) {
    QProcess terminal;
    terminal.start("script",
                   {"-qec",
                    environment + " TERM=xterm '" CONQUER_BIN_DIR
                                  "/conquer-cli' play dots --bot hard --seed 1 --set countdown=0",
                    "/dev/null"});
    QByteArray output;
    const bool cleared = conquer::test::eventually(
        [&] { return (output += terminal.readAll()).contains("Hard bot clears"); });
    terminal.write("quit\n");
    return cleared && terminal.waitForFinished() && terminal.exitCode() == 0 ? output
                                                                             : QByteArray();
}

class LiveBoardTest : public QObject {
    Q_OBJECT

private slots:
    void theBoardIsColouredAndRedrawnAsTheOpponentDraws() {
        const QByteArray output = watchABot("NO_COLOR=");
        QVERIFY(output.contains("\x1b[1;38;5;212m("));
        QVERIFY(output.count("\x1b[1;1H") > 2);
    }

    void noColorGivesPlainText() {
        const QByteArray output = watchABot("NO_COLOR=1");
        QVERIFY(output.contains("First to 100") && !output.contains('\x1b'));
    }
};

const bool added = conquer::test::addSuite<LiveBoardTest>();

} // namespace

#include "live_board_test.moc"
