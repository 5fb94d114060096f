// Damage to the database costs only what it touched, and the player is told what that was.
#include "app/store/best_results.h"
#include "app/store/history.h"
#include "app/store/servers.h"
#include "app/store/shelf.h"
#include "app/store/store.h"
#include "engine/bubbles/level.h"
#include "engine/core/random.h"
#include "engine/pyramid/deck.h"
#include "executor/inline_executor.h"
#include "net/core/wire/cipher.h"
#include "tests/app/store/test_folder.h"
#include "tests/support/recordings.h"
#include "tests/support/suite.h"
#include "tests/support/wait.h"

#include <algorithm>
#include <map>

namespace repair_test {

using namespace conquer;
using namespace conquer::store;
using test::bytesOf;
using test::DataFolder;

constexpr int matchCount = 36;
constexpr int itemCount = 30;
constexpr int bestCount = 60;
constexpr int serverCount = 60;

QByteArray marked(const char* kind, int number, int times = 1) {
    return QString("<%1 %2>").arg(kind).arg(number).toUtf8().repeated(times);
}

net::Address serverAddress(int number) {
    return {QString("server%1.example").arg(number), 7, marked("key", number, 8).left(32), true};
}

MatchId addMatch(Database& database, int number) {
    const std::string name = marked("match", number).toStdString();
    // Some steps and saves are longer than a page.
    Progress progress{{"game" + std::to_string(number),
                       1,
                       "2026-01-01T00:00:00Z",
                       {name, "Kit"},
                       {0},
                       false,
                       {},
                       {0, 0}},
                      0,
                      {},
                      number % 12 == 0 ? marked("match", number, 700) : QByteArray()};
    for (int step = 0; step < 1 + (number * 7 % 40); ++step) {
        progress.steps.append(marked("step", number, step == 30 ? 600 : 6));
    }
    const Result<MatchId> id = writeProgress(database, {}, true, progress);
    return id ? *id : 0;
}

void fill(Database& database) {
    for (int number = 1; number <= matchCount; ++number) {
        addMatch(database, number);
    }
    const MatchId spare = addMatch(database, 48);
    for (const Collection* collection : {&bubbles::levels(), &pyramid::decks()}) {
        const char* kind = collection->setting.c_str();
        std::vector<Item> items;
        for (int number = 1; number <= itemCount; ++number) {
            items.push_back({"My " + collection->setting + std::to_string(number),
                             marked(kind, number, number == 9 ? 900 : 20).toStdString()});
        }
        const Shelf shelf(database, *collection);
        shelf.add(items, {});
        shelf.keepDraft(marked(kind, 0, 600).toStdString());
    }
    for (int number = 1; number <= bestCount; ++number) {
        // Its figure is stored as four letters, which no index holds.
        offerBest(database, {"dots",
                             {"category" + std::to_string(number),
                              0x42455300 + number,
                              false,
                              {"A rather long title, number %1", {std::to_string(number)}},
                              2}});
    }
    changeServers(database, [](Servers& servers) {
        for (int number = 1; number <= serverCount; ++number) {
            servers.pin({serverAddress(number), "Club"}, false);
        }
        return std::nullopt;
    });
    // This leaves free pages.
    eraseMatch(database, spare);
}

/// Something that a player keeps.
struct Thing {
    /// A page holds some of it only if it has one of these.
    QByteArrayList marks;
    /// What the notice of its loss has.
    QString name;
    /// All of it, as the app reads it. Empty if it cannot.
    QByteArray content;
};

void addMatches(Database& database, std::vector<Thing>& things) {
    listStandings(database, "", 1);
    const Result<std::vector<StoredMatch>> listed = listMatches(database, "", 99);
    for (int id = 1; id <= matchCount; ++id) {
        const QString name = QString(" %1 (game%1").arg(id);
        QByteArray result;
        for (const StoredMatch& match : listed ? *listed : std::vector<StoredMatch>()) {
            result += match.id == id ? match.facts.players.front().c_str() : "";
        }
        things.push_back({{marked("match", id)}, name, result});
        const Result<Recording> recording = loadRecording(database, id);
        things.push_back(
            {{marked("match", id), marked("step", id)},
             name,
             recording ? "steps:" + test::stepsOf(recording).join(',') : QByteArray()});
    }
}

void addItems(Database& database, const Collection& collection, std::vector<Thing>& things) {
    const Shelf shelf(database, collection);
    const char* kind = collection.setting.c_str();
    shelf.own();
    for (int number = 1; number <= itemCount; ++number) {
        const QString name = QString("My %1%2").arg(kind).arg(number);
        const Result<Item> item = shelf.find(name);
        things.push_back(
            {{marked(kind, number)}, "“" + name + "”", item ? item->text().c_str() : ""});
    }
    const Result<std::string> draft = shelf.draft();
    things.push_back(
        {{marked(kind, 0)}, QString("draft of a ") + kind, draft ? draft->c_str() : ""});
}

std::vector<Thing> everythingIn(Database& database) {
    std::vector<Thing> things;
    addMatches(database, things);
    addItems(database, bubbles::levels(), things);
    addItems(database, pyramid::decks(), things);
    std::map<std::string, Feat> feats;
    const Result<std::vector<Best>> bests = listBests(database);
    for (const Best& best : bests ? *bests : std::vector<Best>()) {
        feats[best.feat.category] = best.feat;
    }
    for (int number = 1; number <= bestCount; ++number) {
        const Feat& feat = feats["category" + std::to_string(number)];
        things.push_back({{QByteArray("BES") + static_cast<char>(number)},
                          QString("number %1 (dots)").arg(number),
                          feat.figure == 0 ? QByteArray()
                                           : QByteArray::number(feat.figure + feat.stars) +
                                                 spell(feat.title).c_str()});
    }
    const Servers servers = readServers(database);
    for (int number = 1; number <= serverCount; ++number) {
        net::Address address = serverAddress(number);
        const QByteArray mark = net::spellKey(std::exchange(address.key, {})).toLatin1();
        // A server that is let in without a key would have content, and other content than before.
        const Result<net::Address> checked = servers.withKey(address);
        things.push_back(
            {{mark}, address.hostAndPort(), checked ? checked->invite().toUtf8() : ""});
    }
    return things;
}

QByteArray randomBytes(Random& random, qsizetype count) {
    QByteArray bytes;
    while (bytes.size() < count) {
        bytes.append(static_cast<char>(random.below(256)));
    }
    return bytes;
}

QByteArray spoilt(QByteArray page, Random& random) {
    switch (random.below(4)) {
    case 0:
        return page.fill('\0');
    case 1:
        return randomBytes(random, page.size());
    case 2:
        return page.replace(qsizetype{512} * random.below(8), 512, QByteArray(512, '\0'));
    default:
        // Past the file's header, where a changed number would read as a newer version.
        for (int flips = 0; flips < 3; ++flips) {
            char& byte = page[random.between(100, static_cast<int>(page.size()) - 1)];
            byte = static_cast<char>(byte ^ (1 << random.below(8)));
        }
        return page;
    }
}

class RepairTest : public QObject {
    Q_OBJECT

    QByteArray _whole;
    std::vector<Thing> _things;

    /// Gives what is wrong, if anything but things with one of `hit`'s marks is lost or changed, or
    /// if a loss is not told.
    QString faultAfter(const QByteArray& damaged, const QByteArray& hit) const {
        DataFolder folder;
        if (!folder.write("history.sqlite", damaged)) {
            return "not written";
        }
        Database database = folder.open();
        const std::vector<Thing> atFirst = everythingIn(database);
        const std::vector<Thing> after = folder.told.isEmpty() ? atFirst : everythingIn(database);
        const QString told = folder.bytesOfOnly("history-damaged-*.txt");
        for (std::size_t at = 0; at < _things.size(); ++at) {
            const Thing& thing = _things[at];
            const bool wasHit = std::ranges::any_of(
                thing.marks, [&](const QByteArray& mark) { return hit.contains(mark); });
            for (const QByteArray& content : {atFirst[at].content, after[at].content}) {
                if (content != thing.content && !content.isEmpty()) {
                    return thing.name + " has changed";
                }
            }
            if (after[at].content.isEmpty() && (!wasHit || !told.contains(thing.name))) {
                return thing.name + (wasHit ? " is lost in silence: " : " is lost needlessly: ") +
                       told;
            }
        }
        if (!folder.told.isEmpty() && folder.bytesOfOnly("history-damaged-*.sqlite") != damaged) {
            return "the damaged file is not kept as it was";
        }
        return addMatch(database, 39) > matchCount ? "" : "no new match can be kept";
    }

    qint64 rootPageOf(const QString& name) const {
        DataFolder folder;
        return folder.write("history.sqlite", _whole)
                   ? Connection(folder.file)
                         .value("SELECT rootpage FROM sqlite_master WHERE name = ?", {name})
                         .toLongLong()
                   : 0;
    }

    QByteArray withZeroedPage(qint64 number) const {
        return QByteArray(_whole).replace((number - 1) * pageBytes, pageBytes,
                                          QByteArray(pageBytes, '\0'));
    }

private slots:
    void initTestCase() {
        DataFolder folder;
        Database database = folder.open();
        fill(database);
        _things = everythingIn(database);
        QVERIFY(std::ranges::none_of(_things, &QByteArray::isEmpty, &Thing::content));
        database.close();
        _whole = bytesOf(folder.file);
        QVERIFY(Connection(folder.file).value("PRAGMA freelist_count").toInt() > 0);
        QCOMPARE(folder.told, QStringList());
    }

    void onlyWhatLayOnADamagedPageIsLostAndThePlayerIsToldOfIt() {
        const int rounds = qEnvironmentVariableIsSet("CONQUER_ALL_SEEDS") ? 600 : 16;
        for (int seed = 1; seed <= rounds; ++seed) {
            Random random(Seed::fromNumber(seed), 0, 0);
            const qsizetype at =
                pageBytes * random.below(static_cast<int>(_whole.size() / pageBytes));
            const QByteArray page = _whole.mid(at, pageBytes);
            const QString fault =
                faultAfter(QByteArray(_whole).replace(at, pageBytes, spoilt(page, random)), page);
            QVERIFY2(fault.isEmpty(), qPrintable(QString("Seed %1: ").arg(seed) + fault));
        }
    }

    void theSameHoldsForTheHeaderAndForThePagesThatLeadToAllOthers_data() {
        QTest::addColumn<QString>("name");
        for (const char* name :
             {"", "matches", "steps", "items", "bests", "servers", "matches_by_game",
              "sqlite_autoindex_servers_1", "sqlite_sequence"}) {
            QTest::newRow(*name ? name : "the header") << name;
        }
    }

    void theSameHoldsForTheHeaderAndForThePagesThatLeadToAllOthers() {
        QFETCH(QString, name);
        const qint64 page = name.isEmpty() ? 1 : rootPageOf(name);
        QCOMPARE(faultAfter(withZeroedPage(page), _whole.mid((page - 1) * pageBytes, pageBytes)),
                 "");
    }

    void aChangedNameInTheSchemaOrAChangedHeaderCostsNothing() {
        QCOMPARE(faultAfter(QByteArray(_whole).replace("facts BLOB", "fasts BLOB"), {}), "");
        // The page size, the format, the first free page, and the version.
        for (const qsizetype at : {16, 18, 34, 60}) {
            QCOMPARE(faultAfter(QByteArray(_whole).replace(at, 1, "\x03"), {}), "");
        }
    }

    void aFileThatIsCutShortKeepsItsBeginning() {
        DataFolder folder;
        QVERIFY(folder.write("history.sqlite", _whole.left((_whole.size() / 2) + 100)));
        Database database = folder.open();
        QVERIFY(loadRecording(database, 1));
        const std::vector<Thing> things = everythingIn(database);
        for (std::size_t at = 0; at < things.size(); ++at) {
            QVERIFY(things[at].content.isEmpty() || things[at].content == _things[at].content);
        }
        QCOMPARE(folder.told.size(), 1);
        QVERIFY(folder.told.front().contains("The replays of these matches were lost"));
    }

    void whenNothingIsLeftNoServerIsTakenForAnUnknownOne() {
        for (const QByteArray& bytes : {QByteArray(), QByteArray(_whole.size(), '\0')}) {
            DataFolder folder;
            QVERIFY(folder.write("history.sqlite", bytes));
            Database database = folder.open();
            Servers servers = readServers(database);
            QVERIFY(folder.told.value(0).contains("Servers' keys may have been lost"));
            QVERIFY(!servers.withKey(serverAddress(1)) && servers.add({serverAddress(1), {}}));
            QVERIFY(!servers.remove(serverAddress(1)) && servers.withKey(serverAddress(1)));
            servers.replace({serverAddress(2), {}});
            QVERIFY(servers.withKey(serverAddress(2)) && !servers.withKey(serverAddress(3)));
        }
    }

    void aPlayerWithoutServersIsNotAskedAboutAnyAfterTheHeaderIsLost() {
        DataFolder folder;
        Database database = folder.open();
        addMatch(database, 1);
        database.close();
        QVERIFY(
            folder.write("history.sqlite", bytesOf(folder.file).replace(0, 16, QByteArray(16, 0))));
        QVERIFY(readServers(database).withKey(serverAddress(1)));
        QCOMPARE(folder.told.size(), 1);
    }

    void damageThatAWriteMeetsIsRepairedAndTheWriteIsMade() {
        DataFolder folder;
        QVERIFY(folder.write("history.sqlite", withZeroedPage(rootPageOf("matches_by_rival"))));
        Database running = folder.open();
        QVERIFY(loadRecording(running, 1));
        Database second = folder.open();
        // On Windows a repair waits for other copies to close the database.
        Database& other = test::isWindows ? running : second;
        QCOMPARE(addMatch(other, 1), matchCount + 2);
        QVERIFY(folder.told.value(0).contains("Nothing was lost."));
        QCOMPARE(addMatch(running, 2), matchCount + 3);
        QCOMPARE(listMatches(other, "", 99)->size(), matchCount + 2U);
        QCOMPARE(folder.told.size(), 1);
    }

    void aMatchThatLacksStepsIsNeverGivenAsWhole() {
        DataFolder folder;
        QVERIFY(folder.write("history.sqlite", _whole));
        Connection(folder.file).run("DELETE FROM steps WHERE match_id = 2 AND number > 3");
        Database database = folder.open();
        QCOMPARE(spell(loadRecording(database, 2).reason()),
                 "Part of match 2 was lost when your history was damaged, so it cannot be replayed "
                 "or exported.");
        QVERIFY(folder.told.value(0).contains("but not their results: 2 (game2, 202"));
        QCOMPARE(listMatches(database, "", 99)->size(), std::size_t{matchCount});
    }

    void aDamagedLogKeepsWhatFollowsTheDamage() {
        DataFolder killed;
        Database running = killed.open();
        for (int number = 1; number <= 5; ++number) {
            addMatch(running, number);
        }
        const QByteArray log = bytesOf(killed.file + "-wal");
        // In its header, in a frame's page, across two frames, and nowhere.
        for (const auto& [at, count] : {std::pair(0, 32), {500, 1}, {4096, 4096}, {0, 0}}) {
            DataFolder folder;
            QVERIFY(folder.write("history.sqlite", bytesOf(killed.file)));
            QVERIFY(folder.write("history.sqlite-wal",
                                 QByteArray(log).replace(at, count, QByteArray(count, 'x'))));
            Database database = folder.open();
            QCOMPARE(listMatches(database, "", 9)->size(), 5U);
            QVERIFY(loadRecording(database, 5));
            QCOMPARE(folder.told.join("").count("The latest changes may have been lost."),
                     count > 0 ? 1 : 0);
        }
    }

    void theLogOfAnotherStateOfTheDatabaseIsNotApplied() {
        DataFolder source;
        Database running = source.open();
        QByteArrayList files;
        QByteArrayList logs;
        for (int number = 1; number <= 3; ++number) {
            addMatch(running, number);
            logs.append(bytesOf(source.file + "-wal"));
            running.close();
            files.append(bytesOf(source.file));
        }
        for (const auto& [file, log] : {std::pair(2, 0), {0, 2}}) {
            DataFolder folder;
            QVERIFY(folder.write("history.sqlite", files[file]));
            QVERIFY(folder.write("history.sqlite-wal", logs[log]));
            Database database = folder.open();
            QCOMPARE(std::ssize(*listMatches(database, "", 9)), file + 1);
            QCOMPARE(folder.bytesOfOnly("history-damaged-*-wal"), logs[log]);
        }
    }

    void aRepairThatWasCutOffBetweenItsRenamesIsFinished() {
        DataFolder folder;
        QVERIFY(folder.write("history.sqlite-ready", _whole));
        Database database = folder.open();
        QCOMPARE(listMatches(database, "", 99)->size(), std::size_t{matchCount});
    }

    void aLossThatNobodyHeardOfIsToldAtTheNextStart() {
        DataFolder folder;
        QVERIFY(folder.write("history.sqlite", withZeroedPage(1)));
        InlineExecutor executor;
        Store(folder.path, executor).run([](Database& database) { listBests(database); });
        QVERIFY(test::eventually([&] { return QFile::exists(folder.path + "/untold-notices"); }));
        folder.open();
        folder.open();
        QCOMPARE(folder.told.size(), 1);
        QVERIFY(folder.told.front().startsWith("Your history was damaged"));
    }
};

const bool added = test::addSuite<RepairTest>();

} // namespace repair_test

#include "repair_test.moc"
