#include "app/store/best_results.h"
#include "app/store/history.h"
#include "app/store/replay.h"
#include "app/store/replay_file.h"
#include "app/store/servers.h"
#include "app/store/shelf.h"
#include "engine/bubbles/level.h"
#include "engine/catalog.h"
#include "tests/app/store/test_folder.h"
#include "tests/support/files.h"
#include "tests/support/paths.h"
#include "tests/support/recordings.h"
#include "tests/support/suite.h"

#include <QDir>

namespace database_test {

using namespace conquer;
using namespace conquer::store;
using Folder = test::DataFolder;
using test::bytesOf;
using test::writeFile;

const QString fixtures = test::sourcePath("tests/app/store/fixtures/");

Result<MatchId> add(Database& database, const std::string& game, const std::string& rival,
                    std::optional<Seat> winner, bool finished = true) {
    const MatchFacts facts{game,   1,     "2026-01-01T00:00:00Z", {"Me", rival}, {0}, finished,
                           winner, {0, 0}};
    return writeProgress(database, {}, true, {facts, 0, {QByteArray(2000, 'x')}, {}});
}

std::vector<MatchId> idsIn(const Result<std::vector<StoredMatch>>& matches) {
    std::vector<MatchId> ids;
    for (const StoredMatch& match : *matches) {
        ids.push_back(match.id);
    }
    return ids;
}

class DatabaseTest : public QObject {
    Q_OBJECT

private slots:
    void matchesAreListedNewestFirstByGameAndByPageAndAreTallied() {
        Folder folder;
        Database database = folder.open();
        QVERIFY(listMatches(database, "", 9)->empty() && !QFile::exists(folder.path));
        const std::string bobby = "Bob'); DROP TABLE matches;--";
        add(database, "dots", bobby, 0);
        add(database, "tictactoe", bobby, {});
        add(database, "dots", "Ann", 1);
        add(database, "dots", bobby, {}, false);
        QCOMPARE(idsIn(listMatches(database, "", 3)), (std::vector<MatchId>{4, 3, 2}));
        QCOMPARE(idsIn(listMatches(database, "dots", 9, 3)), std::vector<MatchId>{1});
        const Standing first = listStandings(database, "", 9)->front();
        QCOMPARE(std::tuple(first.rival, first.wins, first.losses, first.draws),
                 std::tuple(bobby, 1, 0, 1));
        QCOMPARE(listStandings(database, "dots", 9)->front().losses, 1);
    }

    void aHiddenMatchComesBackWholeAndAnErasedOneLeavesNothing() {
        Folder folder;
        Database database = folder.open();
        const MatchId id = *add(database, "dots", "Ann", 0);
        QVERIFY(!setListed(database, id, false));
        QVERIFY(listMatches(database, "", 9)->empty() && listStandings(database, "", 9)->empty());
        QVERIFY(!setListed(database, id, true));
        QCOMPARE(test::stepsOf(loadRecording(database, id)).size(), 1);
        QVERIFY(!eraseMatch(database, id));
        QCOMPARE(spell(loadRecording(database, id).reason()),
                 "There is no match 1 in your history.");
        bool hasSteps = true;
        database.read([&] { hasSteps = database.run("SELECT * FROM steps").next(); });
        QVERIFY(!hasSteps);
        QCOMPARE(*add(database, "dots", "Ann", 0), 2);
    }

    void aMigrationKeepsEverythingAndOneThatFailsChangesNothing() {
        Folder folder;
        Database old = folder.open();
        add(old, "dots", "Ann", 0);
        const QString change = "ALTER TABLE matches ADD COLUMN later TEXT";
        Database broken = folder.open(migrations() << QStringList{change, "NOT SQL"});
        QVERIFY(!listMatches(broken, "", 9));
        QCOMPARE(listMatches(old, "", 9)->size(), 1U);

        Database newer = folder.open(migrations() << QStringList{change});
        QCOMPARE(test::stepsOf(loadRecording(newer, 1)).size(), 1);
        QVERIFY(spell(add(old, "dots", "Ann", 0).reason()).find("newer version") !=
                std::string::npos);
    }

    void aDatabaseFromANewerVersionIsLeftUntouched() {
        Folder folder;
        {
            Database newer = folder.open(migrations() << QStringList{"CREATE TABLE later (x)"});
            QVERIFY(add(newer, "dots", "Ann", 0));
        }
        const QByteArray before = bytesOf(folder.file);
        {
            Database database = folder.open();
            QVERIFY(spell(add(database, "dots", "Ben", 0).reason()).ends_with("is left as it is."));
            QVERIFY(!listMatches(database, "", 9));
        }
        QCOMPARE(bytesOf(folder.file), before);
        QVERIFY(folder.told.empty());
    }

    void aDamagedDatabaseIsSetAsideAndThePlayerIsToldWhere_data() {
        QTest::addColumn<int>("from");
        QTest::addColumn<bool>("isCut");
        QTest::newRow("no database at all") << 0 << false;
        QTest::newRow("empty") << 0 << true;
        QTest::newRow("all but its first page") << 4096 << false;
        QTest::newRow("cut short") << 6000 << true;
    }

    void aDamagedDatabaseIsSetAsideAndThePlayerIsToldWhere() {
        QFETCH(int, from);
        QFETCH(bool, isCut);
        Folder folder;
        {
            Database database = folder.open();
            QVERIFY(add(database, "dots", "Ann", 0));
        }
        const QByteArray whole = bytesOf(folder.file);
        const QByteArray damaged =
            whole.left(from) + QByteArray(isCut ? 0 : whole.size() - from, 'x');
        QVERIFY(writeFile(folder.file, damaged));

        Database database = folder.open();
        QVERIFY(add(database, "dots", "Ben", 0));
        QCOMPARE(listMatches(database, "", 9)->front().facts.rival(), "Ben");
        const QFileInfoList aside =
            QDir(folder.path).entryInfoList({"history-damaged-*.sqlite"}, QDir::Files, QDir::Name);
        QCOMPARE(aside.size(), 1);
        QCOMPARE(bytesOf(aside.front().filePath()), damaged);
        QCOMPARE(folder.told.size(), 1);
        QVERIFY(folder.told.front().contains(QDir::toNativeSeparators(aside.front().filePath())));
    }

    void aCopyThatIsRunningFollowsToTheNewFileAndHarmsNoOtherMatchThere() {
        if (test::isWindows) {
            QSKIP("On Windows an open file cannot be moved.");
        }
        Folder folder;
        Database running = folder.open();
        MatchFacts facts{"dots", 1, "2026-02-02T00:00:00Z", {"Me"}, {0}, false, {}, {0}};
        const MatchId id = *writeProgress(running, {}, true, {facts, 0, {"x"}, {}});
        for (const char* part : {"", "-wal", "-shm"}) {
            QVERIFY(QFile::rename(folder.file + part, folder.path + "/aside" + part));
        }
        Database other = folder.open();
        QCOMPARE(*add(other, "dots", "Ann", {}, false), id);
        QVERIFY(!writeProgress(running, id, true, {facts, 0, {"y"}, {}}));
        QVERIFY(add(running, "dots", "Ben", 0));
        QCOMPARE(listMatches(other, "", 9)->size(), 2U);
        QCOMPARE(loadRecording(other, id)->facts.rival(), "Ann");
    }

    void aFinishedMatchIsNeverWrittenAgain() {
        Folder folder;
        Database database = folder.open();
        const MatchId id = *add(database, "dots", "Ann", 0);
        MatchFacts stale = loadRecording(database, id)->facts;
        stale.finished = false;
        QVERIFY(!writeProgress(database, id, true, {stale, 0, {"x"}, "save"}));
        QCOMPARE(loadRecording(database, id)->facts.outcome(), Outcome::Win);
    }

    void everyFormatVersionHasAFixtureThatStillOpensWhole() {
        for (int version = 1; version <= migrations().size(); ++version) {
            Folder folder;
            QVERIFY(QDir().mkpath(folder.path));
            QVERIFY(writeFile(folder.file,
                              bytesOf(fixtures + QString("history-%1.sqlite").arg(version))));
            Database database = folder.open();
            QCOMPARE(idsIn(listMatches(database, "", 9)), (std::vector<MatchId>{3, 2, 1}));
            QCOMPARE(test::endOf(loadRecording(database, 1)), "78a5ddd3e23c11b9");
            QCOMPARE(test::endOf(loadRecording(database, 2)), "0bea41d07d2169e1");
            QCOMPARE(findUnfinished(database, catalog())->value().saved.joinRequest.names,
                     Words{"Ann"});
            const Shelf levels(database, bubbles::levels());
            QCOMPARE(levels.own()->size(), version >= 2 ? 1U : 0U);
            QVERIFY(version < 2 || levels.find("Pair")->body.ends_with(". . . R R . . .\n"));
            QCOMPARE(listBests(database)->size(), version >= 3 ? 2U : 0U);
            QCOMPARE(readServers(database).all().size(), version >= 3 ? 2 : 0);
            QVERIFY(folder.told.isEmpty());
            QVERIFY(levels.save("New", "RR......", false));
        }
        for (int version = 1; version <= replayFormat; ++version) {
            QCOMPARE(
                test::endOf(readReplayFile(fixtures + QString("replay-%1.conquer").arg(version))),
                "78a5ddd3e23c11b9");
        }
    }
};

const bool added = test::addSuite<DatabaseTest>();

} // namespace database_test

#include "database_test.moc"
