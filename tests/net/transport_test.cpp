// Whole sessions on a transport that only the tests define, on one thread and in virtual time.
#include "engine/catalog.h"
#include "engine/tictactoe/game.h"
#include "executor/inline_executor.h"
#include "net/core/session/session.h"
#include "tests/support/memory_transport.h"
#include "tests/support/setup.h"
#include "tests/support/suite.h"

namespace transport_test {

using namespace conquer;
using namespace conquer::net;
using namespace conquer::test;

RoomPlan duel() {
    return *planRoom(tictactoe::game(), 2, {}, {});
}

struct World {
    VirtualTime time;
    MemoryNetwork network;
    InlineExecutor executor;
};

/// A session, with the last of each thing that it has said.
struct Device {
    explicit Device(World& world)
        : session(catalog(), world.executor, {world.network.transport()}) {
        QObject::connect(&session, &Session::updated, [this](const Update& now) { last = now; });
        QObject::connect(&session, &Session::hosting, [this](const auto& now) { addresses = now; });
        QObject::connect(&session, &Session::nearbyChanged,
                         [this](const auto& now) { rooms = now; });
        QObject::connect(&session, &Session::ended,
                         [this](const Goodbye& goodbye) { ending = spell(goodbye.reason); });
    }

    bool isIn(Phase phase) const { return last.game && last.lobby.phase == phase; }
    void ask(const Command& command) {
        session.ask(session.nextCause(last.lobby.seats.front()), command);
    }

    Update last;
    QList<Address> addresses;
    QList<FoundRoom> rooms;
    std::string ending;
    Session session;
};

class TransportTest : public QObject {
    Q_OBJECT

private slots:
    void aRoomIsAdvertisedFoundJoinedAndPlayedToItsEnd() {
        World world;
        Device ann(world);
        Device ben(world);
        ann.session.host(duel(), {{"Ann"}}, std::nullopt);
        ben.session.setLooking(true);
        QVERIFY(world.time.passUntil([&] { return ben.rooms.size() == 1; }));
        QCOMPARE(ben.rooms.front().advert.name, "Ann");
        QCOMPARE(ben.rooms.front().address, ann.addresses.front());

        ben.session.join(ben.rooms.front().address, {{"Ben"}});
        QVERIFY(world.time.passUntil([&] { return ben.isIn(Phase::Playing); }));
        for (const char* move : {"mark 0 0", "mark 0 1", "mark 1 0", "mark 1 1", "mark 2 0"}) {
            Device& mover = tictactoe::game().turn(*ben.last.state) == 0 ? ann : ben;
            mover.ask(mover.last.commandFor(actionOf(tictactoe::game(), move)));
            world.time.pass(10ms);
        }
        QVERIFY(ann.isIn(Phase::Over) && ben.isIn(Phase::Over));
        QVERIFY(tictactoe::game().table(*ben.last.state).ending->winner);
        QCOMPARE(tictactoe::game().publicDigest(*ben.last.state),
                 tictactoe::game().publicDigest(*ann.last.state));
        QVERIFY(world.network.packets() > 5);

        ann.session.leave();
        QVERIFY(world.time.passUntil([&] { return !ben.ending.empty() && ben.rooms.isEmpty(); }));
        QCOMPARE(ben.ending, "The host has left.");
    }

    void twoWhoAskForAQuickMatchMeet() {
        World world;
        Device ann(world);
        Device ben(world);
        ann.session.match(duel(), {{"Ann"}});
        ben.session.match(duel(), {{"Ben"}});
        QVERIFY(world.time.passUntil(
            [&] { return ann.isIn(Phase::Playing) && ben.isIn(Phase::Playing); }));
        QVERIFY(ann.last.lobby.seats != ben.last.lobby.seats);
    }

    void theLinksOfAnyTransportAcceptOnlyTheHostOfTheInvite() {
        World world;
        Device ann(world);
        Device ben(world);
        ann.session.host(duel(), {{"Ann"}}, std::nullopt);
        QVERIFY(world.time.passUntil([&] { return !ann.addresses.isEmpty(); }));
        Address forged = ann.addresses.front();
        forged.key.front() = static_cast<char>(~forged.key.front());
        ben.session.join(forged, {{"Ben"}});
        QVERIFY(world.time.passUntil([&] { return !ben.ending.empty(); }));
        QVERIFY(
            ben.ending.ends_with("is not the one that you were invited to. Ask for a new invite."));
        QCOMPARE(ann.last.lobby.attendees.size(), 1);
    }

    void anAddressThatNoTransportReachesIsAnError() {
        World world;
        Device ben(world);
        ben.session.join({QStringLiteral("192.0.2.1")}, {{"Ben"}});
        QVERIFY(world.time.passUntil([&] { return !ben.ending.empty(); }));
        QVERIFY(ben.ending.starts_with("192.0.2.1 can't be reached."));
    }

    void theWinsOfADevicesRoomsAreCountedOnFromOneToTheNext() {
        World world;
        Device ann(world);
        for (const int losses : {1, 2}) {
            ann.last = {};
            ann.session.play(*planRoom(tictactoe::game(), 1, {Level::Easy}, {}), {{"Ann"}});
            QVERIFY(world.time.passUntil([&] { return ann.isIn(Phase::Playing); }));
            ann.ask(Resign{});
            QVERIFY(world.time.passUntil([&] { return ann.isIn(Phase::Over); }));
            QCOMPARE(ann.last.lobby.wins, (std::vector{0, losses}));
        }
    }
};

const bool added = addSuite<TransportTest>();

} // namespace transport_test

#include "transport_test.moc"
