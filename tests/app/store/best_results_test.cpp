#include "app/store/best_results.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace conquer;

namespace {

class BestResultsTest : public QObject {
    Q_OBJECT

private slots:
    void theShortestTimeAndTheHighestScoreAreKept() {
        const QTemporaryDir folder;
        const store::BestResults results(folder.path());
        QVERIFY(*results.offer("dots", {"race", 50'000, true}));
        QVERIFY(!*results.offer("dots", {"race", 50'000, true}));
        QVERIFY(*results.offer("dots", {"race", 41'250, true}));
        QVERIFY(*results.offer("dots", {"timed", 80, false}));
        QVERIFY(!*results.offer("dots", {"timed", 70, false}));
        const store::BestResults reopened(folder.path());
        QCOMPARE(store::spellFigure(*reopened.best("dots", "race"), true), "0:41.2");
        QCOMPARE(reopened.best("dots", "timed"), 80);
    }

    void aFolderThatCannotBeWrittenIsNamed() {
        const Result<bool> kept =
            store::BestResults("/dev/null/conquer").offer("dots", {"race", 1, true});
        QVERIFY(!kept && kept.reason().details.front().ends_with("best.ini"));
    }
};

const bool added = test::addSuite<BestResultsTest>();

} // namespace

#include "best_results_test.moc"
