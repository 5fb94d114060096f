// The real terminal on a small disk of its own, which is then filled.
#include "tests/support/paths.h"
#include "tests/support/suite.h"
#include "tests/support/wait.h"

#include <QProcess>
#include <QTemporaryDir>

namespace full_disk_test {

using namespace conquer;

/// Runs shell commands in a folder of Conquer 0.1.0, in which `cli` is the terminal.
QByteArray outputOf(const QString& commands) {
    const QTemporaryDir folder;
    const QString script =
        "exec 2>&1; disk=$1 program=$2; cli() { $program \"$@\" --json --data-dir $disk; }; "
        "fill() { cat /dev/zero >filler 2>/dev/null; }; "
        "mount -t tmpfs -o size=1m,nr_inodes=40 disk $disk && cd $disk && cp $3/* . || exit; " +
        commands;
    QProcess shell;
    shell.start("unshare", {"--mount", "--pid", "--kill-child", "--mount-proc", "sh", "-c", script,
                            "sh", folder.path(), test::programPath("conquer-cli"),
                            test::sourcePath("tests/app/store/fixtures/folder-2")});
    return shell.waitForFinished(test::patience) ? shell.readAll() : QByteArray();
}

class FullDiskTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (!qEnvironmentVariableIsSet("CONQUER_PRIVATE_NETWORK")) {
            QSKIP("This needs a mount of its own, which is allowed where a private network is.");
        }
    }

    void allThatIsKeptCanBeReadAndTheDiskIsNamed_data() {
        QTest::addColumn<QString>("spoil");
        QTest::addColumn<bool>("isFull");
        QTest::addColumn<int>("matches");
        const QString upgrade = "cli history >/dev/null; ";
        QTest::newRow("full") << upgrade + "fill" << true << 7;
        QTest::newRow("out of files")
            << upgrade + "for n in $(seq 40); do touch $n 2>/dev/null; done" << true << 7;
        QTest::newRow("full before the upgrade") << "fill" << true << 7;
        QTest::newRow("read-only before the upgrade") << "mount -o remount,ro $disk" << false << 7;
        QTest::newRow("full, with a log that has no index")
            << upgrade + "rm settings.ini; mkfifo in; "
                         " $program play dots --data-dir $disk <>in >/dev/null & "
                         "until cli history --game dots | grep -q unfinished; do :; done; "
                         "kill -9 $!; wait; rm *-shm; fill"
            << true << 8;
    }

    void allThatIsKeptCanBeReadAndTheDiskIsNamed() {
        QFETCH(QString, spoil);
        QFETCH(bool, isFull);
        QFETCH(int, matches);
        const QByteArray output =
            outputOf(spoil + "; cli history; cli levels list; cli decks show Mine; cli replay 2; "
                             "cli servers list");
        QVERIFY2(!output.contains("\"error\""), output.left(2000));
        QCOMPARE(output.count("\"type\":\"match\""), matches);
        QCOMPARE(output.count("\"type\":\"best\""), 2);
        QCOMPARE(output.count("\"builtIn\":false"), 2);
        QCOMPARE(output.count("5fd2787b6005fa9a"), 1);
        QCOMPARE(output.count("\"type\":\"server\""), 2);
        QCOMPARE(output.count(" is full."), isFull ? 4 : 0);
    }

    void aChangeIsRefusedWithTheDiskAsItsReason() {
        const QByteArray output =
            outputOf("cli history >/dev/null; fill; cli levels rename \"Zoë's Pair\" Other; "
                     "cli servers remove 127.0.0.1:27461; cli history --delete 1");
        QCOMPARE(output.count("\"type\":\"error\""), 3);
        QCOMPARE(output.count(" is full."), 3);
    }

    void aRepairWaitsForRoomAndHarmsNothingMeanwhile() {
        const QByteArrayList parts =
            outputOf("cli history >/dev/null; head -c 150k /dev/zero >room; "
                     "dd if=/dev/zero of=history.sqlite bs=4k count=1 conv=notrunc status=none; "
                     "before=$(cksum <history.sqlite); fill; cli history; rm room; cli history; "
                     "echo; [ \"$before\" = \"$(cksum <history.sqlite)\" ] && echo same; "
                     "rm filler; echo @; cli history")
                .split('@');
        QCOMPARE(parts.value(0).count("cannot be repaired yet. The disk that holds"), 2);
        QVERIFY(parts.value(0).endsWith("same\n"));
        QCOMPARE(parts.value(1).count("\"type\":\"match\""), 7);
    }
};

const bool added = test::addSuite<FullDiskTest>();

} // namespace full_disk_test

#include "full_disk_test.moc"
