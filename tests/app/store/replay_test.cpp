#include "app/store/recorder.h"
#include "app/store/replay.h"
#include "app/store/replay_file.h"
#include "engine/core/referee.h"
#include "net/core/session/session.h"
#include "net/core/wire/cbor.h"
#include "tests/support/executor.h"
#include "tests/support/files.h"
#include "tests/support/recordings.h"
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

struct Played {
    MatchFacts facts;
    QList<QByteArray> steps = {};

    Result<Replay> open() const { return Replay::open(games, recordingOf(facts, steps)); }
};

/// Two bots play to the end.
Played matchOf(const Game& game, std::string* digest = nullptr) {
    Played recording{
        {game.info().id, game.info().rulesVersion, "", {"Ann", "Ben"}, {0}, true, {}, {0, 0}}};
    const auto log = [&](const State& /*before*/, const Entry& entry) {
        recording.steps.append(test::stepOf(game, entry));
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
        Played recording{{"arena", 1, "", {"Ann"}, {0}, false, {}, {0}}};
        Match match(game, test::setupOf(game, 1), {},
                    [&](const State& /*before*/, const Entry& entry) {
                        recording.steps.append(test::stepOf(game, entry));
                    });
        for (int move = 0; move <= 600; ++move) {
            match.advance(move / 5);
            match.act({0, move}, test::actionOf(game, "steer 0 0"));
        }
        QCOMPARE(recording.open()->length(), 2000);
    }

    void inEveryGameSeekingGivesWhatPlayingGives() {
        for (const Game* game : games) {
            std::string digest;
            const Played recording = matchOf(*game, &digest);
            Replay replay = *recording.open();
            Replay seeker = replay;
            qsizetype events = 0;
            for (int to = 0; replay.moment() < replay.length(); to += 777) {
                const net::Update played = *replay.playTo(to);
                QVERIFY(seeker.seek(0));
                const net::Update sought = *seeker.seek(to);
                QCOMPARE(bytesOf(sought), bytesOf(played));
                QVERIFY(sought.events.empty());
                QCOMPARE(sought.lobby.phase == net::Phase::Over, to >= replay.length());
                events += std::ssize(played.events);
            }
            QCOMPARE(events, recording.steps.size());
            QCOMPARE(game->publicDigest(*replay.seek(replay.length())->state), digest);
        }
    }

    void steppingVisitsEachMoveBothWays() {
        Replay replay = *matchOf(**findGame(games, "tictactoe")).open();
        QCOMPARE(replay.nextMoveAt(), 0);
        QVERIFY(replay.seek(0));
        QCOMPARE(std::pair(replay.previousMoveAt(), replay.nextMoveAt()), std::pair(0, 1000));
        QCOMPARE(replay.playTo(1000)->events.size(), 1U);
        for (const int moment : {2500, 2000}) {
            QVERIFY(replay.seek(moment));
            QCOMPARE(std::pair(replay.previousMoveAt(), replay.move()), std::pair(1000, 2));
        }
        QVERIFY(replay.seek(replay.length()));
        QCOMPARE(replay.nextMoveAt(), replay.length());
        QCOMPARE(replay.move(), replay.moveCount());
    }

    void aFileThatIsCutOrAlteredAnywhereGetsAMessage() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("match.conquer");
        const Played match = matchOf(**findGame(games, "tictactoe"));
        const Recording recording = recordingOf(match.facts, match.steps);
        QVERIFY(!writeReplayFile({path}, recording));
        QCOMPARE(test::stepsOf(readReplayFile(path)), match.steps);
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
        QCOMPARE(complaint(whole + 'x'), "match.conquer is cut short or has been altered.");
        QVERIFY(writeReplayFile({folder.filePath("no/such/folder")}, recording));
    }

    void stepsThatAreDamagedBehindAGoodChecksumAreRefusedOrHarmless() {
        Random random(Seed::fromNumber(1), 0, 0);
        int refused = 0;
        for (const Game* game : games) {
            Played whole = matchOf(*game);
            whole.steps = whole.steps.mid(0, 12);
            whole.facts.finished = false;
            for (int trial = 0; trial < 150; ++trial) {
                Played damaged = whole;
                QByteArray& step =
                    damaged.steps[random.below(static_cast<int>(whole.steps.size()))];
                step[random.below(static_cast<int>(step.size()))] =
                    static_cast<char>(random.below(24));
                Result<Replay> replay = damaged.open();
                refused += replay ? 0 : 1;
                QVERIFY(!replay ||
                        !game->draw(*(*replay).playTo(replay->length())->state, {}).empty());
            }
            ++whole.facts.rulesVersion;
            QVERIFY(spell(whole.open().reason()).find("newer") != std::string::npos);
        }
        QVERIFY(refused > 100);
    }

    void stepsAfterTheEndOrWithoutEndAreRefused() {
        Played recording = matchOf(**findGame(games, "tictactoe"));
        recording.steps.append(recording.steps.last());
        QVERIFY(spell(recording.open().reason()).ends_with("after its end)."));
        recording.steps = QList<QByteArray>(2000, recording.steps.front());
        QVERIFY(spell(recording.open().reason()).ends_with("at once)."));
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
        Replay replay = *Replay::open(games, *loadRecording(database, found.match.id));
        QCOMPARE(replay.facts().outcome(), Outcome::Loss);
        while (replay.moment() < replay.length()) {
            QVERIFY(
                !replay.seek(replay.nextMoveAt())->state->as<treasure::State>().runners[1].spot);
        }
    }
};

const bool added = test::addSuite<ReplayTest>();

} // namespace replay_test

#include "replay_test.moc"
