// Each limit of the data folder and of a replay file, just under and just over.
#include "app/store/history.h"
#include "app/store/replay.h"
#include "app/store/replay_file.h"
#include "app/store/servers.h"
#include "app/store/shelf.h"
#include "engine/bubbles/level.h"
#include "engine/catalog.h"
#include "engine/core/match.h"
#include "net/core/wire/cbor.h"
#include "tests/support/setup.h"
#include "tests/support/suite.h"

#include <QFileInfo>
#include <QTemporaryDir>

namespace store_limits_test {

using namespace conquer;
using namespace conquer::store;

constexpr qsizetype megabyte = qsizetype{1024} * 1024;
const MatchFacts facts{"arena", 1, "2026-01-01T00:00:00Z", {"Ann"}, {0}, false, {}, {0}};

template <class T>
std::string refusalIn(const Result<T>& result) {
    return result ? "" : spell(result.reason());
}

/// A race in which one circle sets off, and stops that many ticks later.
Recording raceOf(Tick ticks) {
    const Game& game = **findGame(catalog(), facts.game);
    std::vector<net::WireEntry> entries;
    Match match(game, test::setupOf(game, 1), {}, [&](const State& /*before*/, const Entry& entry) {
        entries.push_back({entry.tick, entry.cause, game.write(entry.event)});
    });
    match.act({0, 1}, test::actionOf(game, "steer 100 0"));
    match.act({0, 2}, test::actionOf(game, "steer 0 0"));
    entries.back().tick = ticks;
    Recording recording{facts, {}};
    for (const net::WireEntry& entry : entries) {
        recording.steps.append(net::toCbor(toValue(Step{entry, {}})));
    }
    return recording;
}

class StoreLimitsTest : public QObject {
    Q_OBJECT

private slots:
    void eightServersAreListedAndTheKeysOfAllAreRemembered() {
        const QTemporaryDir folder;
        Database database(folder.path(), {});
        const auto server = [](quint16 port) {
            return KnownServer{
                {"club.example", port, QByteArray(32, static_cast<char>(port)), true}, "Club"};
        };
        const auto after = [&](const ServersChange& change) {
            changeServers(database, change);
            return readServers(database);
        };
        Servers servers = after([&](Servers& stored) {
            for (quint16 port = 1; port <= 9; ++port) {
                stored.pin(server(port), false);
            }
            return std::nullopt;
        });
        QCOMPARE(servers.all().size(), 8);
        QCOMPARE(servers.all().last(), server(8));
        servers = after([&](Servers& stored) { return stored.add(server(10)); });
        QCOMPARE(servers.all().size(), 8);
        QCOMPARE(servers.all().first(), server(2));
        QCOMPARE(servers.all().last(), server(10));
        QCOMPARE(servers.remembered().size(), 10);
        for (quint16 port = 1; port <= 10; ++port) {
            QCOMPARE(servers.withKey({"club.example", port})->key, server(port).address.key);
        }
    }

    void theTenThousandthLevelIsKeptAndCanStillBeEdited() {
        const QTemporaryDir folder;
        Database database(folder.path(), {});
        const Shelf levels(database, bubbles::levels());
        const std::string text = "RR......\n";
        QVERIFY(!database.write([&] {
            database.run(
                "WITH RECURSIVE up(n) AS (SELECT 1 UNION SELECT n + 1 FROM up LIMIT 9999) "
                "INSERT INTO items (kind, key, name, body) SELECT 'level', n, n, ? FROM up",
                {QString::fromStdString(text)});
        }));
        QCOMPARE(refusalIn(levels.add({{"Last", text}}, {})), "");
        const std::string full = "You can keep at most 10000. Delete some first.";
        QCOMPARE(refusalIn(levels.add({{"More", text}}, {})), full);
        QCOMPARE(refusalIn(levels.save("More", text, false)), full);
        QCOMPARE(refusalIn(levels.save("Last", "GG......\n", true)), "");
        QCOMPARE(levels.own()->size(), 10'000U);
    }

    void aDeletedMatchIsKeptForADay() {
        const QTemporaryDir folder;
        Database database(folder.path(), {});
        const auto add = [&] { return *writeProgress(database, {}, true, {facts, 0, {"x"}, {}}); };
        const auto deleteAgo = [&](int minutes) {
            const MatchId id = add();
            setListed(database, id, false);
            database.write([&] {
                database.run("UPDATE matches SET touched = touched - ? WHERE id = ?",
                             {60 * minutes, id});
            });
            return id;
        };
        const MatchId recent = deleteAgo((24 * 60) - 10);
        const MatchId old = deleteAgo((24 * 60) + 1);
        add();
        QVERIFY(!setListed(database, recent, true));
        QCOMPARE(loadRecording(database, recent)->steps.size(), 1);
        QCOMPARE(spell(setListed(database, old, true).value()),
                 "There is no match 2 in your history.");
    }

    void aReplayFileMayBe32MegabytesAndALongerOneReplacesNothing() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("long.conquer");
        Recording recording{facts, {}};
        QVERIFY(!writeReplayFile(path, recording));
        // Each step comes after its length, which takes four bytes.
        recording.steps.fill(QByteArray(megabyte - 4, 'x'), 32);
        recording.steps.last().chop(QFileInfo(path).size());
        QVERIFY(!writeReplayFile(path, recording));
        QCOMPARE(QFileInfo(path).size(), 32 * megabyte);

        Recording longer = recording;
        longer.steps.last().append('x');
        QCOMPARE(spell(writeReplayFile(path, longer).value()),
                 "That match is too long for a replay file, which may be 32 MB.");
        QVERIFY(readReplayFile(path)->steps == recording.steps);

        QVERIFY(QFile::resize(path, (32 * megabyte) + 1));
        QCOMPARE(refusalIn(readReplayFile(path)),
                 "long.conquer is larger than a replay may be, which is 32 MB.");
    }

    void aStepOfAReplayFileMayBeOneMegabyte() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("one.conquer");
        QVERIFY(!writeReplayFile(path, {facts, {QByteArray(megabyte, 'x')}}));
        QCOMPARE(refusalIn(readReplayFile(path)), "");
        QVERIFY(!writeReplayFile(path, {facts, {QByteArray(megabyte + 1, 'x')}}));
        QCOMPARE(refusalIn(readReplayFile(path)),
                 "That replay is damaged (a step has the wrong length).");
    }

    void aReplayMayHold1024StepsInOneMoment() {
        Recording recording = raceOf(0);
        recording.steps.fill(QByteArray(recording.steps.front()), 1024);
        QCOMPARE(refusalIn(Replay::open(catalog(), recording)), "");
        recording.steps.append(recording.steps.front());
        QVERIFY(refusalIn(Replay::open(catalog(), recording)).ends_with("at once)."));
    }

    void aReplayCannotAskForMoreThanADayOfMotion() {
        QCOMPARE(Replay::open(catalog(), raceOf(60 * ticksPerSecond))->length(), 60'000);
        QCOMPARE(refusalIn(Replay::open(catalog(), raceOf((24 * 60 * 60 * ticksPerSecond) + 1))),
                 "That replay is damaged (its time is wrong).");
    }
};

const bool added = test::addSuite<StoreLimitsTest>();

} // namespace store_limits_test

#include "store_limits_test.moc"
