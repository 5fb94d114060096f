#include "app/server/log_writer.h"
#include "executor/threaded_executor.h"
#include "tests/support/suite.h"
#include "tests/support/wait.h"

#include <QJsonArray>

#include <array>
#include <cstdio>
#include <fcntl.h>
#include <unistd.h>

namespace log_writer_test {

using namespace conquer;

/// While it exists, standard output is a pipe that is read only when the test says so.
class HeldOutput {
public:
    HeldOutput() {
        std::fflush(stdout);
        if (pipe(_ends.data()) != 0 || fcntl(_ends[0], F_SETFL, O_NONBLOCK) != 0 ||
            dup2(_ends[1], STDOUT_FILENO) < 0) {
            qFatal("There is no pipe to be had.");
        }
    }
    HeldOutput(const HeldOutput&) = delete;
    ~HeldOutput() {
        dup2(_real, STDOUT_FILENO);
        for (const int file : {_real, _ends[0], _ends[1]}) {
            close(file);
        }
    }

    QByteArray take(qsizetype most) const {
        QByteArray bytes(most, '\0');
        return bytes.left(std::max<qsizetype>(0, read(_ends[0], bytes.data(), bytes.size())));
    }

private:
    int _real = dup(STDOUT_FILENO);
    std::array<int, 2> _ends{};
};

class LogWriterTest : public QObject {
    Q_OBJECT

private slots:
    void aRightToLeftNameIsIsolatedInTextAndRawInJson() {
        for (const bool asJson : {false, true}) {
            QByteArray text;
            {
                const HeldOutput output;
                ThreadedExecutor executor;
                server::LogWriter log(executor, asJson);
                log.note("started", {{"name", "שרה"}, {"players", QJsonArray{"דוד", "Ann"}}});
                const auto isWhole = [&] { return (text += output.take(1000)).endsWith('\n'); };
                text += test::eventually(isWhole) ? "" : "cut short";
            }
            QVERIFY2(text.contains(asJson ? R"("name":"שרה","players":["דוד","Ann"])"
                                          : "name=\"\u2068שרה\u2069\" "
                                            "players=[\"\u2068דוד\u2069\",\"Ann\"]"),
                     text);
        }
    }

    void aMebibyteWaitsForItsReaderAndWhatFollowsIsCounted() {
        constexpr qsizetype mebibyte = qsizetype{1024} * 1024;
        QByteArray text;
        {
            const HeldOutput output;
            ThreadedExecutor executor;
            server::LogWriter log(executor, false);
            const auto reaches = [&](const char* ending) {
                return test::eventually(
                    [&] { return (text += output.take(mebibyte)).endsWith(ending); });
            };
            // No pipe holds this, so the log is stuck once it has begun to write it.
            log.note("long", {{"text", QString(mebibyte / 2, u'x')}});
            if (test::eventually([&] { return !output.take(1).isEmpty(); })) {
                for (int number = 1000; log.linesDropped() == 0; ++number) {
                    log.note("kept", {{"text", QString(900, u'x')}, {"number", number}});
                }
                // The last line that was kept is the one that nearly fills the mebibyte.
                const bool isRead = test::eventually([&] {
                    text += output.take(mebibyte);
                    return text.size() > mebibyte * 3 / 2 - 1000 && text.endsWith('\n');
                });
                log.note("last", {{"isRead", isRead}});
                text += reaches("isRead=true\n") ? "" : "cut short";
            }
        }
        QList<QByteArray> lines = text.trimmed().split('\n').mid(1);
        QVERIFY(lines.size() > 2);
        QVERIFY(lines.takeLast().endsWith(" last isRead=true"));
        QVERIFY(lines.takeLast().endsWith(" dropped lines=1"));
        QCOMPARE(lines.size(), mebibyte / (lines.front().size() + 1));
    }
};

const bool added = test::addSuite<LogWriterTest>();

} // namespace log_writer_test

#include "log_writer_test.moc"
