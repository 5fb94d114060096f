// A whole data folder as Conquer 0.1.0 wrote it, sound and damaged.
#include "app/store/best_results.h"
#include "app/store/history.h"
#include "app/store/replay.h"
#include "app/store/servers.h"
#include "app/store/settings_file.h"
#include "app/store/shelf.h"
#include "engine/bubbles/level.h"
#include "engine/catalog.h"
#include "engine/pyramid/deck.h"
#include "tests/app/store/test_folder.h"
#include "tests/support/recordings.h"
#include "tests/support/suite.h"

namespace old_folder_test {

using namespace conquer;
using namespace conquer::store;
using test::bytesOf;
using test::DataFolder;

/// Of each match's end, as 0.1.0 printed them.
const Words digests{"2a42a61f3b96b0f6", "5fd2787b6005fa9a", "63964f3fface9e4b", "2041f60241c38ae0",
                    "7cc80f27a6783e1d", "227a7af0865e6a94", "c7964c6048b02a0b"};
const net::Address club = *net::parseAddress(
    "conquer://127.0.0.1:27461?key=MUgt8RIoie1LuCFStVuc6RnPdZyIy5Q5bIHgmDRPWkk&server=1");
const net::Address attic = *net::parseAddress(
    "conquer://[::1]:27462?key=EhyPAe_jPnYOaAKWegbdcC7CEdwIXwBmyxtuOxF7ngw&server=1");

/// Empty if the match cannot be replayed.
std::string digestOf(Database& database, MatchId id) {
    const Result<Recording> recording = loadRecording(database, id);
    return recording ? test::endOf(recording) : std::string();
}

QStringList bestsIn(Database& database) {
    QStringList bests;
    const Result<std::vector<Best>> all = listBests(database);
    for (const auto& [game, feat] : *all) {
        bests.append(
            QString("%1 %2: %3, %4 stars")
                .arg(game.c_str(), spell(feat.title).c_str(), spellFigure(feat.figure, feat.isTime))
                .arg(feat.stars));
    }
    return bests;
}

const QStringList oldBests{"bubbles Level “Zoë's Pair”: 30, 3 stars",
                           "dots Race to 1, 4 colours: 0:00.0, 0 stars"};

class OldFolderTest : public QObject {
    Q_OBJECT

private slots:
    void allThatTheFirstReleaseStoredOpensWhole() {
        DataFolder folder;
        QVERIFY(folder.fillAsFirstRelease());
        for (int run = 0; run < 2; ++run) {
            Database database = folder.open();
            QCOMPARE(readServers(database).all(),
                     (QList<KnownServer>{{attic, "Attic"}, {club, "Club, \"Zoë\""}}));
            QCOMPARE(bestsIn(database), oldBests);
            for (std::size_t at = 0; at < digests.size(); ++at) {
                QCOMPARE(digestOf(database, static_cast<MatchId>(at) + 1), digests[at]);
            }
            QCOMPARE(findUnfinished(database, catalog())->value().match.id, 7);
            const Shelf levels(database, bubbles::levels());
            QVERIFY(levels.find("Zoë's Pair")->body.ends_with(". . . R R . . .\n"));
            QVERIFY(levels.draft()->starts_with("shots: 60\n"));
            QVERIFY(
                Shelf(database, pyramid::decks()).find("Mine")->body.starts_with("Champion: Khef"));
        }
        const SettingsFile settings(folder.path);
        QVERIFY(!settings.notice());
        QStringList values;
        for (const char* key :
             {"name", "recording", "theme", "musicVolume", "reduceMotion", "homeGame"}) {
            values.append(settings.value(key));
        }
        QCOMPARE(values, (QStringList{"Jo, Ann", "ask", "light", "0.2", "true", "[\"bubbles\"]"}));
        QCOMPARE(folder.told, QStringList());
        QCOMPARE(
            QDir(folder.path).entryList(QDir::Files),
            (QStringList{"best.ini.old", "history.sqlite", "servers.ini.old", "settings.ini"}));
    }

    void keysAndBestsAreMovedEvenIfNoMatchWasEverKept() {
        DataFolder folder;
        QVERIFY(folder.fillAsFirstRelease() && QFile::remove(folder.file));
        Database database = folder.open();
        QCOMPARE(bestsIn(database), oldBests);
        QCOMPARE(readServers(database).all().size(), 2);
    }

    void aServerWhoseNameEndedInADotKeepsItsKey() {
        const QByteArray whole =
            bytesOf(test::sourcePath("tests/app/store/fixtures/folder-2/servers.ini"));
        DataFolder folder;
        QVERIFY(
            folder.write("servers.ini", QByteArray(whole).replace("127.0.0.1", "club.example.")));
        Database database = folder.open();
        QCOMPARE(readServers(database).withKey({"club.example", club.port})->key, club.key);
        QVERIFY(folder.told.isEmpty());
    }

    void theFileThatRemovingTheLastServerLeftIsNotDamaged() {
        DataFolder folder;
        QVERIFY(folder.write("servers.ini", {}));
        Database database = folder.open();
        QVERIFY(readServers(database).withKey({club.host, club.port}));
        QVERIFY(folder.told.isEmpty());
    }

    void aReplacementCharacterInAServersNameIsNotDamage() {
        QByteArray bytes =
            bytesOf(test::sourcePath("tests/app/store/fixtures/folder-2/servers.ini"));
        DataFolder folder;
        QVERIFY(folder.write("servers.ini", bytes.replace("name=", "name=\xef\xbf\xbd")));
        Database database = folder.open();
        QCOMPARE(readServers(database).all().size(), 2);
        QVERIFY(folder.told.isEmpty());
    }

    void noKeyOfAFileThatIsCutShortOrZeroedBecomesAnUnknownOne() {
        const QByteArray whole =
            bytesOf(test::sourcePath("tests/app/store/fixtures/folder-2/servers.ini"));
        const qsizetype second = whole.indexOf("\n[");
        const QList<std::pair<QByteArray, int>> cases{
            {whole.left(1), 0},
            {QByteArray(whole.size(), '\0'), 0},
            {whole.left(whole.indexOf("invite")), 0},
            {whole.left(whole.indexOf("key=") + 20), 0},
            {whole.left(whole.indexOf("name=")), 1},
            {whole.left(second + 1), 1},
            {whole.left(whole.lastIndexOf("key=") + 20), 1},
            {QByteArray(whole).replace(0, second + 9, QByteArray(second + 9, '\0')), 1},
        };
        for (const auto& [bytes, readable] : cases) {
            DataFolder folder;
            QVERIFY(folder.write("servers.ini", bytes));
            Database database = folder.open();
            const Servers servers = readServers(database);
            QCOMPARE(servers.all().size(), readable);
            for (const net::Address& server : {club, attic}) {
                const Result<net::Address> checked = servers.withKey({server.host, server.port});
                QVERIFY(!checked || checked->key == server.key);
            }
            QVERIFY(folder.told.value(0).contains("servers.ini was damaged"));
            QCOMPARE(folder.bytesOfOnly("servers.ini.damaged-*"), bytes);
        }
    }

    void bestsThatCanBeReadAreKeptAndNoneIsMadeOfHalfANumber() {
        const QByteArray whole =
            bytesOf(test::sourcePath("tests/app/store/fixtures/folder-2/best.ini"));
        const QList<std::pair<QByteArray, QStringList>> cases{
            {QByteArray(whole.size(), '\0'), {}},
            {whole.left(whole.indexOf("=30") + 2), {}},
            {whole.left(whole.indexOf("\n[dots]")), {"bubbles Level “Zoë's Pair”: 30, 0 stars"}},
            {QByteArray(whole).replace("=30", QByteArray("=3\0", 3)),
             {"bubbles Level “Zoë's Pair”: 0, 3 stars", oldBests.last()}},
        };
        for (const auto& [bytes, kept] : cases) {
            DataFolder folder;
            QVERIFY(folder.write("best.ini", bytes));
            Database database = folder.open();
            QCOMPARE(bestsIn(database), kept);
            QVERIFY(folder.told.value(0).contains("best.ini was damaged"));
            QCOMPARE(folder.bytesOfOnly("best.ini.damaged-*"), bytes);
        }
    }

    void aMatchThatCouldNoLongerBeReadBeforeTheUpgradeIsReported() {
        DataFolder folder;
        QVERIFY(folder.fillAsFirstRelease());
        Connection(folder.file).run("UPDATE matches SET facts = substr(facts, 2) WHERE id = 3");
        Database database = folder.open();
        QCOMPARE(listMatches(database, "", 9)->size(), 6U);
        QVERIFY(folder.told.value(0).contains("These matches were lost: 3 (dots)."));
    }

    void aPageThatWasDamagedBeforeTheUpgradeMakesNoReplayShortInSilence() {
        const QByteArray whole =
            bytesOf(test::sourcePath("tests/app/store/fixtures/folder-2/history.sqlite"));
        int harmless = 0;
        for (qsizetype at = 0; at < whole.size(); at += pageBytes) {
            DataFolder folder;
            QVERIFY(folder.fillAsFirstRelease());
            QVERIFY(folder.write("history.sqlite", QByteArray(whole).replace(
                                                       at, pageBytes, QByteArray(pageBytes, 0))));
            Database database = folder.open();
            int lost = 0;
            for (std::size_t match = 1; match <= digests.size(); ++match) {
                const std::string digest = digestOf(database, static_cast<MatchId>(match));
                lost += digest.empty() ? 1 : 0;
                QVERIFY(digest.empty() ? folder.told.value(0).contains(QString(" %1 (").arg(match))
                                       : digest == digests[match - 1]);
            }
            harmless += lost == 0 ? 1 : 0;
            QVERIFY(Shelf(database, bubbles::levels()).own()->size() == 1 ||
                    folder.told.value(0).contains("“zoë's pair”"));
            QCOMPARE(bestsIn(database), oldBests);
            QVERIFY(readServers(database).withKey({"new.example"}));
        }
        // All but the page of matches and those of steps.
        QCOMPARE(harmless, 9);
    }
};

const bool added = test::addSuite<OldFolderTest>();

} // namespace old_folder_test

#include "old_folder_test.moc"
