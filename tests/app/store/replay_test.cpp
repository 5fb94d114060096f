#include "app/store/recorder.h"
#include "app/store/replay.h"
#include "app/store/replay_file.h"
#include "engine/core/referee.h"
#include "net/core/session/session.h"
#include "net/core/wire/cbor.h"
#include "tests/support/executor.h"
#include "tests/support/files.h"
#include "tests/support/setup.h"
#include "tests/support/suite.h"
#include "tests/support/treasure.h"
#include "tests/support/wait.h"

#include <QTemporaryDir>

namespace replay_test {

using namespace conquer;
using namespace conquer::store;
using test::eventually;

const Catalog& games = treasure::catalogWithTreasure();

/// Two bots play to the end.
Recording recordingOf(const Game& game, std::string* digest = nullptr) {
    Recording recording{
        {game.info().id, game.info().rulesVersion, "", {"Ann", "Ben"}, {0}, true, {}, {0, 0}}, {}};
    const auto log = [&](const State& /*before*/, const Entry& entry) {
        const Step step{net::WireEntry{entry.tick, entry.cause, game.write(entry.event)}, {}};
        recording.steps.append(net::toCbor(toValue(step)));
    };
    Referee referee(game, test::setupOf(game, 2), {Level::Medium, Level::Medium},
                    Seed::fromNumber(1), {.logged = log});
    referee.advance(60 * 60 * ticksPerSecond);
    if (digest) {
        *digest = game.publicDigest(referee.match().state());
    }
    return recording;
}

QByteArray bytesOf(const net::Update& update) {
    return net::toCbor(update.game->write(*update.state));
}

/// A local session that is being recorded.
struct Sitting {
    /// Its end finishes the writing, as the end of a program does.
    InlineExecutor executor;
    Store store;
    Recorder recorder{store};
    net::Session session{games, test::inlineExecutor()};
    net::Update last;
    std::map<int, net::Answer> answers;

    explicit Sitting(const QString& folder) : store(folder, executor) {
        QObject::connect(&session, &net::Session::updated, &session,
                         [this](const net::Update& update) {
                             recorder.take(last = update);
                             for (const net::Answer& answer : update.answers) {
                                 answers[answer.id] = answer;
                             }
                         });
    }

    bool ask(const net::Command& command) {
        const Cause cause = session.nextCause(0);
        session.ask(cause, command);
        return eventually([&] { return answers.contains(cause.id); }) && !answers[cause.id].refusal;
    }
};

class ReplayTest : public QObject {
    Q_OBJECT

private slots:
    void aBusyMatchKeepsItsPace() {
        const Game& game = **findGame(games, "arena");
        Recording recording{{"arena", 1, "", {"Ann"}, {0}, false, {}, {0}}, {}};
        Match match(game, test::setupOf(game, 1), {},
                    [&](const State& /*before*/, const Entry& entry) {
                        const Step step{
                            net::WireEntry{entry.tick, entry.cause, game.write(entry.event)}, {}};
                        recording.steps.append(net::toCbor(toValue(step)));
                    });
        for (int move = 0; move <= 600; ++move) {
            match.advance(move / 5);
            match.act({0, move}, test::actionOf(game, "steer 0 0"));
        }
        QCOMPARE(Replay::open(games, recording)->length(), 2000);
    }

    void inEveryGameSeekingGivesWhatPlayingGives() {
        for (const Game* game : games) {
            std::string digest;
            const Recording recording = recordingOf(*game, &digest);
            const Replay replay = *Replay::open(games, recording);
            qsizetype events = 0;
            for (int from = -1, to = 0; from < replay.length(); from = to, to += 777) {
                const net::Update played = replay.play(from, to);
                const net::Update sought = replay.seek(to);
                QCOMPARE(bytesOf(sought), bytesOf(played));
                QVERIFY(sought.events.empty());
                QCOMPARE(sought.lobby.phase == net::Phase::Over, to >= replay.length());
                events += std::ssize(played.events);
            }
            QCOMPARE(events, recording.steps.size());
            QCOMPARE(game->publicDigest(*replay.seek(replay.length()).state), digest);
        }
    }

    void steppingVisitsEachMoveBothWays() {
        const Replay replay = *Replay::open(games, recordingOf(**findGame(games, "tictactoe")));
        QCOMPARE(replay.moveAfter(0), 1000);
        QCOMPARE(replay.play(0, 1000).events.size(), 1U);
        QCOMPARE(replay.moveBefore(2000), 1000);
        QCOMPARE(replay.moveBefore(2500), 1000);
        QCOMPARE(replay.moveBefore(0), 0);
        QCOMPARE(replay.moveAfter(replay.length()), replay.length());
    }

    void aFileThatIsCutOrAlteredAnywhereGetsAMessage() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("match.conquer");
        const Recording recording = recordingOf(**findGame(games, "tictactoe"));
        QVERIFY(!writeReplayFile(path, recording));
        QCOMPARE(readReplayFile(path)->steps, recording.steps);
        const QByteArray whole = test::bytesOf(path);
        const auto complaint = [&](const QByteArray& bytes) {
            const Result<Recording> read =
                test::writeFile(path, bytes) ? readReplayFile(path) : recording;
            return read ? "" : spell(read.reason());
        };
        for (qsizetype at = 1; at < whole.size(); ++at) {
            QCOMPARE(complaint(whole.left(at)), "match.conquer is cut short or has been altered.");
            QByteArray altered = whole;
            altered[at] = static_cast<char>(altered[at] ^ 1);
            QVERIFY(complaint(altered).starts_with("match.conquer is "));
        }
        QCOMPARE(complaint({}), "match.conquer is not a replay from Conquer.");
        QVERIFY(complaint("CONQUER-REPLAY\n\2").find("newer version") != std::string::npos);
        QVERIFY(complaint(whole + QByteArray(maxReplayBytes, 'x')).ends_with("32 MB."));
        QVERIFY(writeReplayFile(folder.filePath("no/such/folder"), recording));
    }

    void stepsThatAreDamagedBehindAGoodChecksumAreRefusedOrHarmless() {
        Random random(Seed::fromNumber(1), 0, 0);
        int refused = 0;
        for (const Game* game : games) {
            Recording whole = recordingOf(*game);
            whole.steps = whole.steps.mid(0, 12);
            for (int trial = 0; trial < 150; ++trial) {
                Recording damaged = whole;
                QByteArray& step =
                    damaged.steps[random.below(static_cast<int>(whole.steps.size()))];
                step[random.below(static_cast<int>(step.size()))] =
                    static_cast<char>(random.below(24));
                const Result<Replay> replay = Replay::open(games, damaged);
                refused += replay ? 0 : 1;
                QVERIFY(!replay ||
                        !game->draw(*replay->play(-1, replay->length()).state, {}).empty());
            }
            ++whole.facts.rulesVersion;
            QVERIFY(spell(Replay::open(games, whole).reason()).find("newer") != std::string::npos);
        }
        QVERIFY(refused > 100);
    }

    void stepsAfterTheEndOrWithoutEndAreRefused() {
        Recording recording = recordingOf(**findGame(games, "tictactoe"));
        recording.steps.append(recording.steps.last());
        QVERIFY(spell(Replay::open(games, recording).reason()).ends_with("after its end)."));
        recording.steps = QList<QByteArray>(2000, recording.steps.front());
        QVERIFY(spell(Replay::open(games, recording).reason()).ends_with("at once)."));
    }

    void aContinuedMatchKeepsTheSecretsThatItsReplayNeverHolds() {
        const QTemporaryDir folder;
        const Game& game = treasure::game();
        Database database(folder.path(), {});
        {
            Sitting first(folder.path());
            first.session.play(*net::planRoom(game, 1, {Level::Easy}, {{"countdown", "0"}}),
                               {{"Ann"}, {{"charm", "42"}}});
            QVERIFY(first.ask(net::Pause{}));
            QVERIFY(eventually([&] { return listMatches(database, "", 1)->size() == 1; }));
        }
        const Unfinished found = findUnfinished(database, games)->value();
        const auto& whole = found.saved.match->as<treasure::State>();
        QVERIFY(whole.runners[1].spot && whole.runners[0].charm == 42);
        {
            Sitting second(folder.path());
            second.recorder.continueWith(found.match);
            second.session.resume(found.saved);
            QVERIFY(second.ask(net::Sync{}) && second.last.lobby.paused);
            QCOMPARE(game.publicDigest(*second.last.state), game.publicDigest(*found.saved.match));
            QVERIFY(eventually([&] { return !*findUnfinished(database, games); }));
            QVERIFY(second.ask(net::Pause{false}) && second.ask(net::Resign{}));
            // The bot digs on alone.
            QVERIFY(eventually([&] { return second.last.lobby.phase == net::Phase::Over; }));
        }
        QVERIFY(!*findUnfinished(database, games));
        QCOMPARE(listMatches(database, "", 9)->size(), 1U);
        const Replay replay = *Replay::open(games, *loadRecording(database, found.match.id));
        QCOMPARE(replay.facts().outcome(), Outcome::Loss);
        for (const int moment : replay.moves()) {
            QVERIFY(!replay.seek(moment).state->as<treasure::State>().runners[1].spot);
        }
    }
};

const bool added = test::addSuite<ReplayTest>();

} // namespace replay_test

#include "replay_test.moc"
