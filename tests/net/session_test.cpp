// Whole sessions on a network that gets in their way, in virtual time.
#include "engine/catalog.h"
#include "engine/dots/game.h"
#include "net/core/session/session.h"
#include "net/core/transport/room_list.h"
#include "tests/net/visitor.h"
#include "tests/support/memory_transport.h"
#include "tests/support/suite.h"

#include <deque>
#include <set>

namespace session_test {

using namespace conquer;
using namespace conquer::net;
using namespace conquer::test;

/// A session, and what it has signalled.
struct RecordingSession {
    Session session;
    Update last;
    QList<Address> addresses;
    std::string ending;
    bool hasLostTouch = false;

    RecordingSession(Executor& executor, MemoryNetwork& network)
        : session(catalog(), executor, {network.transport()}) {
        QObject::connect(&session, &Session::updated, [this](const Update& update) {
            last = update;
            hasLostTouch = hasLostTouch || update.reconnecting > 0;
        });
        QObject::connect(&session, &Session::hosting,
                         [this](const QList<Address>& now) { addresses = now; });
        QObject::connect(&session, &Session::ended,
                         [this](const Goodbye& goodbye) { ending = spell(goodbye.reason); });
    }

    bool isPlaying() const { return last.game && last.isRunning() && last.reconnecting == 0; }
    std::vector<int> scores() const { return last.game->scores(*last.state); }
};

/// The first of the two to be used is "device-1".
struct TwoDevices {
    FastForward time;
    MemoryNetwork network;
    InlineExecutor executor;
    RecordingSession ann{executor, network};
    RecordingSession ben{executor, network};
    RoomPlan plan = planOf(dots::game(), 2, "board=RRGG/BBYY");

    [[nodiscard]] bool bothPlay() const {
        return until([&] { return ann.isPlaying() && ben.isPlaying(); });
    }

    [[nodiscard]] bool annHostsBen() {
        ann.session.host(plan, {{"Ann"}}, {});
        if (!until([&] { return !ann.addresses.isEmpty(); })) {
            return false;
        }
        ben.session.join(ann.addresses.front(), {{"Ben"}});
        return bothPlay();
    }
};

class SessionTest : public QObject {
    Q_OBJECT

private slots:
    void aQuickMatchPairsTwoOfWhomOneIsBehindAFirewall() {
        // Random keys decide who dials first, so it takes a few rounds to meet both orders.
        for (int round = 0; round < 16; ++round) {
            TwoDevices devices;
            devices.network.blockCallsTo("device-1");
            devices.ann.session.match(devices.plan, {{"Ann"}});
            devices.ben.session.match(devices.plan, {{"Ben"}});
            QVERIFY(devices.bothPlay());
            QCOMPARE(devices.ben.last.lobby.seats, std::vector{0});
            QCOMPARE(devices.ann.last.lobby.seats, std::vector{1});
        }
    }

    void aGuestFollowsAHostThatMovesToANewAddress() {
        TwoDevices devices;
        QVERIFY(devices.annHostsBen());
        RecordingSession& ben = devices.ben;
        devices.network.rename("device-1", "device-101");
        QVERIFY(until([&] { return ben.hasLostTouch; }));
        QCOMPARE(devices.ann.addresses.front().host, "device-101");
        QVERIFY(devices.bothPlay());
        ben.session.ask(ben.session.nextCause(1),
                        ben.last.commandFor(actionOf(dots::game(), "link 0 0 1 0")));
        QVERIFY(until([&] { return devices.ann.scores() == std::vector{0, 2}; }));
    }

    void aGuestIsToldAtOnceThatItsHostHasLeft() {
        TwoDevices devices;
        QVERIFY(devices.annHostsBen());
        devices.ann.session.leave();
        devices.time.pass(1ms);
        QCOMPARE(devices.ben.ending, "The host has left.");
        QVERIFY(!devices.ben.hasLostTouch);
    }

    void aMatchThatTheHostLeftStillCountsInItsNextRoom() {
        TwoDevices devices;
        QVERIFY(devices.annHostsBen());
        devices.ann.session.leave();
        QVERIFY(until([&] { return !devices.ben.ending.empty(); }));
        devices.ann.addresses.clear();
        QVERIFY(devices.annHostsBen());
        QCOMPARE(devices.ben.last.lobby.wins, (std::vector{0, 1}));
    }

    void aHostThatLosesItsAddressDoesNotWinByItsGuestsSilence() {
        TwoDevices devices;
        QVERIFY(devices.annHostsBen());
        devices.network.blockCallsTo("device-101");
        devices.network.rename("device-1", "device-101");
        const Update& ann = devices.ann.last;
        QVERIFY(until([&] { return ann.lobby.phase == Phase::Over; }));
        QVERIFY(ann.game->table(*ann.state).ending->isVoid);
    }

    void aHostIsToldAtOnceThatItsGuestHasLeft() {
        TwoDevices devices;
        QVERIFY(devices.annHostsBen());
        devices.ben.session.leave();
        devices.time.pass(1ms);
        QCOMPARE(devices.ann.last.lobby.phase, Phase::Over);
    }

    void fourAnnouncedServersAreFollowedAndAFifthOnlyWhenOneHasGone() {
        const FastForward time;
        MemoryNetwork network;
        const std::unique_ptr<Transport> transport = network.transport()();
        std::deque<std::unique_ptr<Listener>> servers;
        for (quint16 port = 1; port <= 5; ++port) {
            servers.push_back(std::move(*transport->listen(port, [](std::unique_ptr<Link>) {})));
            servers.back()->advertise({.key = spellKey(randomBytes(32)).toStdString(),
                                       .name = "Club",
                                       .game = {},
                                       .server = true});
        }
        const RoomList list(catalog(), {transport.get()}, [] {});
        const auto follows = [&](const std::set<int>& wanted) {
            return until([&] {
                std::set<int> ports;
                for (const FoundServer& server : list.servers()) {
                    ports.insert(server.address.port);
                }
                return ports == wanted;
            });
        };
        QVERIFY(follows({1, 2, 3, 4}));
        servers.pop_front();
        QVERIFY(follows({2, 3, 4, 5}));
    }
};

const bool added = test::addSuite<SessionTest>();

} // namespace session_test

#include "session_test.moc"
