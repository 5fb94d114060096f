#include "app/store/best_results.h"
#include "app/store/data_folder.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTemporaryDir>

namespace best_results_test {

using namespace conquer;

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

    void aFileThatIsTooLargeToReadIsSetAsideWhole() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("best.ini");
        QVERIFY(test::writeFile(path, {}) && QFile::resize(path, store::maxSettingsBytes));
        QVERIFY(QFile::exists(store::settingsFile(folder.path(), "best.ini")));
        QVERIFY(QFile::resize(path, store::maxSettingsBytes + 1));
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("best.ini.* larger than 4 MB"));
        QVERIFY(*store::BestResults(folder.path()).offer("dots", {"race", 1, true}));
        QCOMPARE(
            QDir(folder.path()).entryInfoList({"best.ini.damaged-*"}, QDir::Files).at(0).size(),
            store::maxSettingsBytes + 1);
    }

    void aFolderThatCannotBeWrittenIsNamed() {
        const Result<bool> kept =
            store::BestResults("/dev/null/conquer").offer("dots", {"race", 1, true});
        QVERIFY(!kept && kept.reason().details.front().ends_with("best.ini"));
    }
};

const bool added = test::addSuite<BestResultsTest>();

} // namespace best_results_test

#include "best_results_test.moc"
