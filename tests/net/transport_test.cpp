// Whole sessions on a transport that only the tests define, on one thread and in virtual time.
#include "engine/catalog.h"
#include "engine/tictactoe/game.h"
#include "executor/inline_executor.h"
#include "net/core/session/session.h"
#include "net/core/transport/racing_link.h"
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
        QObject::connect(&session, &Session::ticketIssued,
                         [this](const Ticket& now) { ticket = now; });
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
    Ticket ticket;
    std::string ending;
    Session session;
};

/// Gives the room's invite. Devices are numbered in the order in which they first act.
Address host(World& world, Device& device, const RoomPlan& plan = duel()) {
    device.session.host(plan, {{"Ann"}}, std::nullopt);
    world.time.passUntil([&] { return !device.addresses.isEmpty(); });
    return device.addresses.value(0);
}

/// Gives what the guest is told, which is nothing if it gets in.
std::string join(World& world, Device& guest, const Address& address,
                 const JoinRequest& request = {{"Ben"}}) {
    guest.ending.clear();
    guest.last = {};
    guest.session.join(address, request);
    return world.time.passUntil([&] { return guest.last.game || !guest.ending.empty(); })
               ? guest.ending
               : "no answer";
}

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
        // An advert has all of the invite but its pass.
        Address advertised = ann.addresses.front();
        QVERIFY(!std::exchange(advertised.pass, {}).isEmpty());
        QCOMPARE(ben.rooms.front().address, advertised);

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

    void fromAfarOnlyTheInvitesPassGetsAnyAnswerFromARoom() {
        World world;
        Device ann(world);
        Device ben(world);
        RoomPlan plan = duel();
        plan.code = "owl";
        const Address invite = host(world, ann, plan);
        world.network.moveAfar("device-2");
        Address wrongPass = invite;
        wrongPass.pass.fill(u'0');
        Address unchecked = invite;
        unchecked.key.clear();
        for (const Address& address :
             {Address{invite.host, invite.port, invite.key}, wrongPass, unchecked}) {
            for (const JoinRequest& request :
                 {JoinRequest{{"Ben"}}, JoinRequest{{"Ben"}, {}, "owl"},
                  JoinRequest{{}, {}, "owl", "Ben"}}) {
                QCOMPARE(join(world, ben, address, request),
                         "You are not on that room's network. Ask the host for the invite, and "
                         "join with all of it.");
            }
        }
        QCOMPARE(join(world, ben, invite), "That room has a code. Ask the host for it.");
        QCOMPARE(join(world, ben, invite, {{"Ben"}, {}, "owl"}), "");
    }

    void aGuestWhoHoldsASeatComesBackFromAnywhere() {
        World world;
        Device ann(world);
        Device ben(world);
        Device benAgain(world);
        QCOMPARE(join(world, ben, {host(world, ann).host}), "");
        world.network.moveAfar("device-3");
        benAgain.session.rejoin(ben.ticket);
        QVERIFY(world.time.passUntil([&] { return benAgain.last.game != nullptr; }));
        QCOMPARE(benAgain.last.lobby.me()->name, "Ben");
    }

    void theFirstOfAnInvitesAddressesToAnswerWithItsKeyIsJoined() {
        World world;
        Device ann(world);
        Device kit(world);
        Device ben(world);
        Address invite = host(world, ann).onlyAt("device-silent");
        invite.otherHosts = {host(world, kit).host, "device-closed", "device-1"};
        world.network.blockCallsTo("device-silent");
        const Duration began = timeNow();
        QCOMPARE(join(world, ben, invite), "");
        QCOMPARE(timeNow() - began, nextRouteAfter);
        QCOMPARE(kit.last.lobby.attendees.size(), 1);
        QCOMPARE(ben.ticket.address.hosts(),
                 (QStringList{"device-1", "device-silent", "device-2", "device-closed"}));
    }

    void aFailureNamesWhatAnsweredAndNotWhatStayedSilent() {
        World world;
        Device kit(world);
        Device ben(world);
        host(world, kit);
        world.network.blockCallsTo("device-silent");
        const auto told = [&](const QString& first, const QString& second) {
            const Address invite{.host = first, .key = QByteArray(32, 'k'), .otherHosts = {second}};
            return QString::fromStdString(join(world, ben, invite));
        };
        QVERIFY(told("device-silent", "device-1").contains("not the one that you were invited to"));
        QVERIFY(told("device-closed", "device-silent").contains("refused the connection"));
        QVERIFY(told("device-silent", "device-closed").contains("didn't answer"));
    }

    void anotherRoomAtASecondAddressDoesNotEndTheWaitForAHost() {
        World world;
        Device ann(world);
        Device kit(world);
        Device ben(world);
        Address invite = host(world, ann);
        invite.otherHosts = {host(world, kit).host};
        QCOMPARE(join(world, ben, invite), "");
        world.network.blockCallsTo("device-1");
        world.network.rename("device-1", "device-1");
        QVERIFY(world.time.passUntil([&] { return !ben.ending.empty(); }));
        QVERIFY(ben.ending.starts_with("The host stopped answering."));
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
