// What both executors promise, and what each promises by itself.
#include "executor/inbox.h"
#include "executor/inline_executor.h"
#include "executor/threaded_executor.h"
#include "executor/worker.h"
#include "tests/support/suite.h"
#include "tests/support/wait.h"

#include <QSemaphore>
#include <QThread>

namespace executor_test {

using namespace conquer;
using namespace conquer::test;

/// Writes down what happens to it, in a list that outlasts it.
struct Diary {
    explicit Diary(QStringList& list) : lines(list) { lines.append("made"); }
    Diary(const Diary&) = delete;
    ~Diary() { lines.append("destroyed"); }
    QStringList& lines;
};

Worker<Diary>::Make diaryIn(QStringList& lines) {
    return [&lines](const auto& /*context*/) { return std::make_unique<Diary>(lines); };
}

class ExecutorTest : public QObject {
    Q_OBJECT

    static std::unique_ptr<Executor> fetchExecutor() {
        QFETCH_GLOBAL(const bool, isThreaded);
        if (isThreaded) {
            return std::make_unique<ThreadedExecutor>();
        }
        return std::make_unique<InlineExecutor>();
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<bool>("isThreaded");
        QTest::newRow("inline") << false;
        QTest::newRow("threaded") << true;
    }

    void aResultComesBackLaterOnTheCallersThread() {
        QFETCH_GLOBAL(const bool, isThreaded);
        const auto executor = fetchExecutor();
        Inbox inbox;
        QThread* worked = nullptr;
        QThread* answered = nullptr;
        runInBackground(*executor, inbox, &QThread::currentThread, [&](QThread* result) {
            worked = result;
            answered = QThread::currentThread();
        });
        QVERIFY(!answered);
        QVERIFY(eventually([&] { return answered; }));
        QCOMPARE(answered, thread());
        QCOMPARE(worked != thread(), isThreaded);
    }

    void callsAreDroppedOnceTheirInboxIsCancelledOrGone() {
        QStringList heard;
        Inbox kept;
        std::optional<Inbox> gone(std::in_place);
        const Inbox::Sender early = kept.sender();
        const Inbox::Sender orphan = gone->sender();
        early.post([&] { heard.append("queued before the cancel"); });
        orphan.post([&] { heard.append("queued before the end"); });
        kept.cancel();
        gone.reset();
        early.post([&] { heard.append("after the cancel"); });
        orphan.post([&] { heard.append("after the end"); });
        kept.sender().post([&] { heard.append("wanted"); });
        QVERIFY(eventually([&] { return !heard.isEmpty(); }));
        QCOMPARE(heard, QStringList{"wanted"});
    }

    void everyJobOfAWorkerHasRunInOrderOnceItsExecutorIsGone() {
        QStringList lines;
        QStringList untouched;
        {
            const auto executor = fetchExecutor();
            const Worker<Diary> idle(*executor, {"idle"}, diaryIn(untouched));
            Worker<Diary> worker(*executor, {"diary"}, diaryIn(lines));
            for (const char* line : {"one", "two", "three"}) {
                worker.post([line](Diary& diary) { diary.lines.append(line); });
            }
        }
        QCOMPARE(lines, (QStringList{"made", "one", "two", "three", "destroyed"}));
        QCOMPARE(untouched, QStringList());
    }

    void aWorkerThatMayBeStuckDoesNotKeepTheProgramFromEnding() {
        // The thread is left behind, so what it uses must be too.
        static QSemaphore release;
        static std::atomic<bool> isDone = false;
        isDone = false;
        {
            ThreadedExecutor executor;
            Worker<int> worker(executor, {"stuck", std::chrono::milliseconds(0)},
                               [](const auto& /*context*/) { return std::make_unique<int>(); });
            worker.post([](int& /*nothing*/) {
                release.acquire();
                isDone = true;
            });
        }
        QVERIFY(!isDone);
        release.release();
        QVERIFY(eventually([] { return isDone.load(); }));
    }
};

const bool added = addSuite<ExecutorTest>();

} // namespace executor_test

#include "executor_test.moc"
