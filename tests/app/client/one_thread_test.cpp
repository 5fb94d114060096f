// Whole matches between devices, with their recordings, on the test's own thread and in virtual
// time.
#include "app/client/player_session.h"
#include "app/store/replay.h"
#include "engine/catalog.h"
#include "engine/core/bot.h"
#include "executor/inline_executor.h"
#include "tests/support/memory_transport.h"
#include "tests/support/own_process.h"
#include "tests/support/recordings.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>

#include <filesystem>

namespace one_thread_test {

using namespace conquer;
using namespace std::chrono_literals;

/// A player's device. A bot stands in for the player, and its moves cross the link.
class Device {
public:
    Device(const QString& folder, Executor& executor, test::MemoryNetwork& network)
        : profile(folder, executor), session(catalog(), executor, {network.transport()}) {
        session.setProfile(&profile);
        QObject::connect(&session, &client::PlayerSession::updated,
                         [this](const net::Update& update) { take(update); });
    }

    void play() {
        if (!_bot || _awaitsAnswer || !last.isRunning()) {
            return;
        }
        State state = *last.state;
        last.game->passTime(state, last.hostTick());
        if (const std::optional<Action> action = _bot->next(state)) {
            _awaitsAnswer = true;
            session.network().ask(session.network().nextCause(_bot->seat()),
                                  last.commandFor(*action));
        }
    }

    client::Profile profile;
    client::PlayerSession session;
    net::Update last;
    int acceptedMoves = 0;

private:
    void take(const net::Update& update) {
        last = update;
        if (!_bot && update.state && !update.lobby.seats.empty()) {
            const Seat seat = update.lobby.seats.front();
            _bot.emplace(*update.game, seat, Level::Medium, Seed::fromNumber(seat), BotRunner());
        }
        if (_bot && !update.events.empty()) {
            _bot->notice();
        }
        for (const net::Answer& answer : update.answers) {
            _awaitsAnswer = false;
            if (answer.refusal) {
                _bot->reconsider(update.hostTick());
            } else {
                ++acceptedMoves;
            }
        }
    }

    std::optional<Bot> _bot;
    bool _awaitsAnswer = false;
};

class OneThreadTest : public QObject {
    Q_OBJECT

private slots:
    void aHostAGuestBotsAndTheRecorderPlayToTheEnd_data() {
        QTest::addColumn<QString>("gameId");
        QTest::addColumn<bool>("guestPlays");
        QTest::addColumn<int>("bots");
        for (const Game* game : catalog()) {
            const char* id = game->info().id.c_str();
            const int bots = std::min(2, game->info().maxSeats - 2);
            QTest::newRow(id) << id << true << bots;
            // A game for two has no seat for a bot unless the guest watches.
            if (bots == 0) {
                QTest::addRow("%s, watched", id) << id << false << 1;
            }
        }
    }

    void aHostAGuestBotsAndTheRecorderPlayToTheEnd() {
        QFETCH(QString, gameId);
        QFETCH(bool, guestPlays);
        QFETCH(int, bots);
        const Game& game = **findGame(catalog(), gameId.toStdString());
        const QSet<QString> threads = test::ownThreads();
        const QTemporaryDir folder;
        net::VirtualTime time;
        test::MemoryNetwork network;
        InlineExecutor executor;
        Device host(folder.filePath("host"), executor, network);
        Device guest(folder.filePath("guest"), executor, network);

        QObject::connect(&host.session.network(), &net::Session::hosting, &guest.session,
                         [&](const QList<net::Address>& addresses) {
                             guest.session.join(
                                 {addresses.front()},
                                 guestPlays ? net::JoinRequest{{"Ben"}}
                                            : net::JoinRequest{.names = {}, .watcher = "Ben"});
                         });
        host.session.setSeed(1);
        host.session.host(
            *net::planRoom(game, guestPlays ? 2 : 1, std::vector(bots, Level::Easy), {}), {{"Ann"}},
            std::nullopt);
        const auto isRecorded = [&] {
            return host.profile.recorder().lastMatch() && guest.profile.recorder().lastMatch();
        };
        for (const net::Duration end = net::timeNow() + 1h; !isRecorded();) {
            QVERIFY2(net::timeNow() < end, "The match has not ended.");
            host.play();
            guest.play();
            time.pass(100ms);
            QCOMPARE(test::ownThreads() - threads, QSet<QString>());
        }

        QVERIFY(network.packets() > 0 && host.acceptedMoves > 0);
        QCOMPARE(guest.acceptedMoves > 0, guestPlays);
        QCOMPARE(game.table(*host.last.state).seats(), 1 + (guestPlays ? 1 : 0) + bots);
        const std::string digest = game.publicDigest(*host.last.state);
        QCOMPARE(game.publicDigest(*guest.last.state), digest);
        for (Device* device : {&host, &guest}) {
            store::Database database(device->profile.folder(), {});
            const Result<store::Recording> recording =
                loadRecording(database, *device->profile.recorder().lastMatch());
            QVERIFY(recording && recording->facts.finished);
            QCOMPARE(test::endOf(recording), digest);
        }
    }

    void anAppThatWasKilledRecordsItsForfeitOnceItReachesTheHost() {
        const QTemporaryDir folder;
        net::VirtualTime time;
        test::MemoryNetwork network;
        InlineExecutor executor;
        Device host(folder.filePath("host"), executor, network);
        Device guest(folder.filePath("guest"), executor, network);
        QObject::connect(&host.session.network(), &net::Session::hosting, &guest.session,
                         [&](const QList<net::Address>& addresses) {
                             guest.session.join({addresses.front()}, {{"Ben"}});
                         });
        host.session.host(*net::planRoom(**findGame(catalog(), "tictactoe"), 2, {}, {}), {{"Ann"}},
                          std::nullopt);
        time.pass(5s);

        // A copy of the folder without its locks is what a kill would leave.
        const std::filesystem::path killed = folder.filePath("killed").toStdString();
        std::filesystem::copy(guest.profile.folder().toStdString(), killed,
                              std::filesystem::copy_options::recursive);
        for (const QFileInfo& lock :
             QDir(folder.filePath("killed/tickets")).entryInfoList({"*.lock"})) {
            QVERIFY(QFile::remove(lock.filePath()));
        }
        network.blockCallsTo("device-1");
        network.cutConnectionsTo("device-1");
        QVERIFY(time.passUntil([&] { return host.last.lobby.phase == net::Phase::Over; }));
        guest.session.leave();
        network.unblockCallsTo("device-1");

        Device again(folder.filePath("killed"), executor, network);
        const auto outcome = [&] {
            store::Database database(again.profile.folder(), {});
            return listMatches(database, "tictactoe", 9)->at(0).facts.outcome();
        };
        QCOMPARE(outcome(), store::Outcome::Unfinished);
        again.session.rejoin(again.profile.tickets().abandoned().at(0));
        time.pass(5s);
        QCOMPARE(outcome(), store::Outcome::Loss);
    }
};

const bool added = test::addSuite<OneThreadTest>();

} // namespace one_thread_test

#include "one_thread_test.moc"
