// Each limit of the data folder and of a replay file, just under and just over.
#include "app/store/history.h"
#include "app/store/replay.h"
#include "app/store/replay_file.h"
#include "app/store/servers.h"
#include "app/store/shelf.h"
#include "engine/arena/state.h"
#include "engine/bubbles/level.h"
#include "engine/catalog.h"
#include "engine/core/match.h"
#include "net/core/wire/cbor.h"
#include "tests/support/recordings.h"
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
QList<QByteArray> raceOf(Tick ticks) {
    const Game& game = **findGame(catalog(), facts.game);
    std::vector<net::WireEntry> entries;
    Match match(game, test::setupOf(game, 1), {}, [&](const State& /*before*/, const Entry& entry) {
        entries.push_back({entry.tick, entry.cause, game.write(entry.event)});
    });
    match.act({0, 1}, test::actionOf(game, "steer 100 0"));
    match.act({0, 2}, test::actionOf(game, "steer 0 0"));
    entries.back().tick = ticks;
    QList<QByteArray> steps;
    for (const net::WireEntry& entry : entries) {
        steps.append(net::toCbor(toValue(Step{entry, {}})));
    }
    return steps;
}

Result<Replay> replayOf(const QList<QByteArray>& steps) {
    return Replay::open(catalog(), recordingOf(facts, steps));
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
        QCOMPARE(test::stepsOf(loadRecording(database, recent)).size(), 1);
        QCOMPARE(spell(setListed(database, old, true).value()),
                 "There is no match 2 in your history.");
    }

    void aReplayFileMayBeOfAnySize() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("long.conquer");
        const QList<QByteArray> steps(33, QByteArray(megabyte, 'x'));
        QVERIFY(!writeReplayFile({path}, recordingOf(facts, steps)));
        QVERIFY(QFileInfo(path).size() > 33 * megabyte);
        QVERIFY(test::stepsOf(readReplayFile(path)) == steps);
    }

    void aStepOfAReplayFileMayBeOneMegabyte() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("one.conquer");
        QVERIFY(!writeReplayFile({path}, recordingOf(facts, {QByteArray(megabyte, 'x')})));
        QCOMPARE(refusalIn(readReplayFile(path)->readSteps(0)), "");
        QVERIFY(!writeReplayFile({path}, recordingOf(facts, {QByteArray(megabyte + 1, 'x')})));
        QCOMPARE(refusalIn(readReplayFile(path)->readSteps(0)),
                 "That replay is damaged (a step has the wrong length).");
    }

    void aReplayMayHold1024StepsInOneMoment() {
        QList<QByteArray> steps(1024, raceOf(0).front());
        QCOMPARE(refusalIn(replayOf(steps)), "");
        steps.append(QByteArray(steps.front()));
        QVERIFY(refusalIn(replayOf(steps)).ends_with("at once)."));
    }

    void aMatchOfManyWeeksIsReplayedWithoutTheIdleTimeAfterTheTwentiethDay() {
        const Game& game = **findGame(catalog(), facts.game);
        QList<QByteArray> steps;
        const Match match(game, test::setupOf(game, 1), {},
                          [&](const State& /*before*/, const Entry& entry) {
                              steps.append(test::stepOf(game, entry));
                          });
        State later = match.state();
        // The clock is all that is changed, since 48 days of ticks would take too long.
        later.as<arena::State>().table.tick = 48 * 24 * 60 * 60 * ticksPerSecond;
        steps.append(net::toCbor(toValue(Step{{}, game.write(later)})));
        QCOMPARE(replayOf(steps)->length(), 20 * 24 * 60 * 60 * 1000);
    }

    void aReplayCannotAskForMoreThanADayOfMotionInWhichNothingHappens() {
        QCOMPARE(replayOf(raceOf(60 * ticksPerSecond))->length(), 60'000);
        QCOMPARE(refusalIn(replayOf(raceOf((24 * 60 * 60 * ticksPerSecond) + 1))),
                 "That replay is damaged (its time is wrong).");
    }
};

const bool added = test::addSuite<StoreLimitsTest>();

} // namespace store_limits_test

#include "store_limits_test.moc"
