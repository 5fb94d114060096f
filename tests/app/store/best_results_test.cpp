#include "app/store/best_results.h"
#include "app/store/data_folder.h"
#include "app/store/ini_file.h"
#include "tests/app/store/test_folder.h"
#include "tests/support/suite.h"

namespace best_results_test {

using namespace conquer;

class BestResultsTest : public QObject {
    Q_OBJECT

private slots:
    void theShortestTimeAndTheHighestScoreAreKept() {
        test::DataFolder folder;
        store::Database database = folder.open();
        const auto offer = [&](const Feat& feat) { return *offerBest(database, {"dots", feat}); };
        QVERIFY(offer({"race", 50'000, true}));
        QVERIFY(!offer({"race", 50'000, true}));
        QVERIFY(offer({"race", 41'250, true}));
        QVERIFY(offer({"timed", 80, false}));
        QVERIFY(!offer({"timed", 70, false}));
        store::Database reopened = folder.open();
        QCOMPARE(store::spellFigure(listBests(reopened)->at(0).feat.figure, true), "0:41.2");
        QCOMPARE(listBests(reopened)->at(1).feat.figure, 80);
    }

    void theMostStarsAreKeptApartFromTheBestScore() {
        test::DataFolder folder;
        store::Database database = folder.open();
        QVERIFY(*offerBest(database, {"bubbles", {"level", 500, false, {}, 1}}));
        QVERIFY(!*offerBest(database, {"bubbles", {"level", 400, false, {}, 3}}));
        QCOMPARE(listBests(database)->at(0).feat.figure, 500);
        QVERIFY(*offerBest(database, {"bubbles", {"level", 600, false, {}, 2}}));
        QCOMPARE(listBests(database)->at(0).feat.stars, 3);
    }

    void anOldFileThatIsTooLargeToReadIsSetAsideWhole() {
        test::DataFolder folder;
        const QByteArray large = "[dots]\nrace=1\n" + QByteArray(store::maxIniBytes, ' ');
        QVERIFY(folder.write("best.ini", large));
        store::Database database = folder.open();
        QCOMPARE(listBests(database)->size(), 1U);
        QCOMPARE(folder.told.size(), 1);
        QCOMPARE(folder.bytesOfOnly("best.ini.damaged-*").size(), large.size());
    }

    void aFolderThatCannotBeWrittenIsNamed() {
        const test::DataFolder folder;
        QVERIFY(folder.write("file", ""));
        store::Database database(folder.path + "/file/conquer", {});
        QCOMPARE(spell(offerBest(database, {"dots", {"race", 1, true}}).reason()),
                 "Your best result could not be saved. Conquer cannot write to its data folder, " +
                     store::shownPath(folder.path + "/file/conquer") + ".");
    }
};

const bool added = test::addSuite<BestResultsTest>();

} // namespace best_results_test

#include "best_results_test.moc"
