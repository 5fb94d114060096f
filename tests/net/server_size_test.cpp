// A server with more rooms than it lists, and more in a queue than one match takes.
#include "engine/catalog.h"
#include "net/core/transport/server_listing.h"
#include "net/server/server.h"
#include "tests/net/visitor.h"
#include "tests/support/air_transport.h"
#include "tests/support/suite.h"

namespace server_size_test {

using namespace conquer;
using namespace conquer::net;
using namespace conquer::test;

struct LargeServer {
    Air& newAir() {
        return airs.emplace_back(
            [this](std::unique_ptr<Link> link) { server.admit(std::move(link)); }, identity);
    }

    /// Returns once the server has let them in or sent them away.
    Visitor& come(const JoinRequest& joinRequest) {
        Visitor& visitor = visitors.emplace_back(newAir(), joinRequest);
        time.passUntil([&] { return visitor.last.game || !visitor.ending.empty(); });
        return visitor;
    }

    FastForward time;
    KeyPair identity = KeyPair::generate();
    Server server{catalog(), inlineExecutor(), "Club", identity, {}};
    std::deque<Air> airs;
    std::deque<Visitor> visitors;
};

class ServerSizeTest : public QObject {
    Q_OBJECT

private slots:
    void twoHundredRoomsAreListedThoseWithASeatFirstAndTheRestAreJoinedByName() {
        LargeServer service;
        const auto open = [&](const std::string& room) {
            return service.come({.names = {"Ann"}, .room = room, .order = Order{"tictactoe"}})
                .ending;
        };
        QCOMPARE(open("Full"), "");
        QCOMPARE(service.come({.names = {"Ben"}, .room = "Full"}).ending, "");
        for (int number = 2; number <= 200; ++number) {
            QCOMPARE(open(std::to_string(number)), "");
        }
        AirTransport transport(service.newAir());
        const ServerListing listing(catalog(), {&transport}, {"club"}, [] {});
        const auto lists = [&](const std::string& name) {
            return std::ranges::any_of(
                listing.rooms(), [&](const FoundRoom& room) { return room.advert.room == name; });
        };
        QVERIFY(until([&] { return listing.rooms().size() == 200; }));
        QVERIFY(lists("Full"));

        QCOMPARE(open("Last"), "");
        QVERIFY(until([&] { return lists("Last"); }));
        QCOMPARE(listing.rooms().size(), 200);
        QVERIFY(!lists("Full"));
        QCOMPARE(service.come({.names = {}, .room = "Full"}).last.lobby.room, "Full");
    }

    void anArenaTakesThirtyTwoFromTheQueueAndTheNextWaits() {
        LargeServer service;
        for (int count = 0; count < 33; ++count) {
            service.come({.names = {"Kit"}, .order = Order{.game = "arena", .quick = true}});
        }
        QVERIFY(service.visitors[31].reaches(Phase::Countdown));
        QCOMPARE(service.visitors[31].table().seats(), 32);
        QVERIFY(service.visitors[32].ending.empty() && service.visitors[32].last.lobby.quick);
    }
};

const bool added = addSuite<ServerSizeTest>();

} // namespace server_size_test

#include "server_size_test.moc"
