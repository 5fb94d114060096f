// A guest who keeps their place in a room, however long their phone is away.
#include "app/client/kept_place.h"
#include "engine/catalog.h"
#include "executor/inline_executor.h"
#include "net/core/wire/limits.h"
#include "tests/support/memory_transport.h"
#include "tests/support/suite.h"

namespace kept_place_test {

using namespace conquer;
using namespace std::chrono_literals;

struct Party;

struct Device {
    explicit Device(Party& party);

    void ask(const net::Command& command) {
        session.network().ask(session.network().nextCause(0), command);
    }
    bool isIn() const { return last.game && !failure && last.reconnecting == 0; }

    client::PlayerSession session;
    net::Update last;
    std::optional<client::Failure> failure;
};

/// Ann leads a room of tic-tac-toe that has a code.
struct Party {
    net::VirtualTime time;
    test::MemoryNetwork network;
    InlineExecutor executor;
    Device ann{*this};
    net::Address address;
    /// What the phone's storage holds.
    std::optional<net::Ticket> ticket;

    Party() {
        QObject::connect(&ann.session.network(), &net::Session::hosting,
                         [this](const QList<net::Address>& addresses) { address = addresses[0]; });
        net::RoomPlan plan;
        plan.game = *findGame(catalog(), "tictactoe");
        plan.startsWhenFull = false;
        plan.code = "owl";
        ann.session.host(plan, {{"Ann"}}, std::nullopt);
        time.passUntil([this] { return ann.isIn(); });
    }

    bool hasPlayers(std::size_t count) {
        return time.passUntil([&] { return ann.last.lobby.attendees.size() == count; });
    }

    void loseTouchForLong() {
        network.blockCallsTo("device-1");
        network.cutConnectionsTo("device-1");
        time.pass(3 * net::seatHold);
        network.unblockCallsTo("device-1");
    }
};

Device::Device(Party& party) : session(catalog(), party.executor, {party.network.transport()}) {
    QObject::connect(&session, &client::PlayerSession::updated, [this](const net::Update& update) {
        last = update;
        failure.reset();
    });
    QObject::connect(&session, &client::PlayerSession::failed,
                     [this](const client::Failure& why) { failure = why; });
}

/// One start of the app on Ben's phone.
struct Tab : Device {
    explicit Tab(Party& party, const std::string& code = {})
        : Device(party), place(session, [&party] { return party.ticket; }) {
        QObject::connect(
            &place, &client::KeptPlace::ticketChanged,
            [&party](const std::optional<net::Ticket>& ticket) { party.ticket = ticket; });
        session.join({party.address}, {.names = {"Ben"}, .code = code});
        party.time.passUntil([this] { return isIn() || failure; });
    }

    client::KeptPlace place;
};

class KeptPlaceTest : public QObject {
    Q_OBJECT

private slots:
    void aSecondStartTakesOverFromTheFirst() {
        Party party;
        Tab first(party, "owl");
        const int id = first.last.lobby.me()->id;
        const Tab second(party);
        party.time.pass(10s);
        first.place.wake();
        party.time.pass(10s);
        QVERIFY(second.isIn() && !first.isIn());
        QCOMPARE(second.last.lobby.me()->id, id);
    }

    void afterALongAbsenceTheGuestComesBackWithoutTheCode() {
        Party party;
        Tab ben(party, "owl");
        party.loseTouchForLong();
        QVERIFY(party.hasPlayers(1) && !ben.isIn());
        ben.place.wake();
        QVERIFY(party.time.passUntil([&] { return ben.isIn(); }, 1s));
        QCOMPARE(ben.last.lobby.attendees.back().name, "Ben");
    }

    void aGuestComesBackThoughTheNetworkIsSlowToFollowTheWake() {
        Party party;
        Tab ben(party, "owl");
        party.loseTouchForLong();
        party.network.blockCallsTo("device-1");
        ben.place.wake();
        party.time.pass(12s);
        QVERIFY(!ben.isIn());
        party.network.unblockCallsTo("device-1");
        QVERIFY(party.time.passUntil([&] { return ben.isIn(); }, 10s));
    }

    void aGuestWhoseSeatIsTakenMeanwhileWatches() {
        Party party;
        Tab ben(party, "owl");
        party.loseTouchForLong();
        Device cy(party);
        cy.session.join({party.address}, {.names = {"Cy"}, .code = "owl"});
        QVERIFY(party.hasPlayers(2));
        ben.place.wake();
        QVERIFY(party.time.passUntil([&] { return ben.isIn(); }, 1s));
        QCOMPARE(ben.last.lobby.watchers.at(0).name, "Ben");
    }

    void aGuestWhoLeftNeedsTheCodeAgain() {
        Party party;
        Tab ben(party, "owl");
        party.loseTouchForLong();
        ben.place.wake();
        QVERIFY(party.hasPlayers(2) && party.time.passUntil([&] { return ben.isIn(); }));
        ben.session.leave();
        QVERIFY(party.hasPlayers(1));
        QCOMPARE(Tab(party).failure.value().remedy, client::Remedy::EnterCode);
    }

    void anOldStartThatWakesDoesNotBringBackAGuestWhoLeft() {
        Party party;
        Tab first(party, "owl");
        party.network.cutConnectionsTo("device-1");
        Tab(party).session.leave();
        party.time.pass(10s);
        QVERIFY(first.failure && !first.failure->wasAway);
        QCOMPARE(party.ann.last.lobby.attendees.size(), 1);
    }

    void aGuestWhoWasRemovedStaysOutUntilTheLeaderLetsThemIn() {
        Party party;
        Tab ben(party, "owl");
        party.ann.ask(net::Remove{ben.last.lobby.me()->id});
        QVERIFY(party.hasPlayers(1));
        party.time.pass(10s);
        ben.place.wake();
        party.time.pass(10s);
        QVERIFY(!ben.isIn() && party.ann.last.lobby.newcomers.empty());
        ben.session.join({party.address}, {.names = {"Ben"}, .code = "owl"});
        QVERIFY(party.time.passUntil([&] { return !party.ann.last.lobby.newcomers.empty(); }));
        party.ann.ask(net::Admit{party.ann.last.lobby.newcomers[0].id, true});
        QVERIFY(party.hasPlayers(2));
    }
};

const bool added = test::addSuite<KeptPlaceTest>();

} // namespace kept_place_test

#include "kept_place_test.moc"
