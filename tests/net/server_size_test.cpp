// A server with more rooms than it lists, and more in a queue than one match takes.
#include "engine/catalog.h"
#include "net/discovery/browser.h"
#include "net/server/server.h"
#include "tests/net/visitor.h"
#include "tests/support/suite.h"

using namespace conquer;
using namespace conquer::net;
using namespace conquer::test;

namespace {

struct Hall {
    Air& newAir() {
        return airs.emplace_back(
            [this](std::unique_ptr<Link> link) { server.admit(std::move(link)); }, identity);
    }

    /// Returns once the server has let them in or sent them away.
    Visitor& come(const Party& party) {
        Visitor& visitor = visitors.emplace_back(newAir(), party);
        time.passUntil([&] { return visitor.last.game || !visitor.ending.empty(); });
        return visitor;
    }

    FastForward time;
    KeyPair identity = KeyPair::generate();
    Server server{catalog(), "Club", identity, {}};
    std::deque<Air> airs;
    std::deque<Visitor> visitors;
};

class ServerSizeTest : public QObject {
    Q_OBJECT

private slots:
    void twoHundredRoomsAreListedThoseWithASeatFirstAndTheRestAreJoinedByName() {
        Hall hall;
        const auto open = [&](const std::string& room) {
            return hall.come({.names = {"Ann"}, .room = room, .order = Order{"tictactoe"}}).ending;
        };
        QCOMPARE(open("Full"), "");
        QCOMPARE(hall.come({.names = {"Ben"}, .room = "Full"}).ending, "");
        for (int number = 2; number <= 200; ++number) {
            QCOMPARE(open(std::to_string(number)), "");
        }
        Air& air = hall.newAir();
        const Browser browser(
            catalog(), {"club"}, [] {}, [&](const Address&) { return air.dial(); });
        const auto lists = [&](const std::string& name) {
            return std::ranges::any_of(
                browser.rooms(), [&](const Sighting& room) { return room.advert.room == name; });
        };
        QVERIFY(until([&] { return browser.rooms().size() == 200; }));
        QVERIFY(lists("Full"));

        QCOMPARE(open("Last"), "");
        QVERIFY(until([&] { return lists("Last"); }));
        QCOMPARE(browser.rooms().size(), 200);
        QVERIFY(!lists("Full"));
        QCOMPARE(hall.come({.names = {}, .room = "Full"}).last.lobby.room, "Full");
    }

    void anArenaTakesThirtyTwoFromTheQueueAndTheNextWaits() {
        Hall hall;
        for (int count = 0; count < 33; ++count) {
            hall.come({.names = {"Kit"}, .order = Order{.game = "arena", .quick = true}});
        }
        QVERIFY(hall.visitors[31].reaches(Phase::Countdown));
        QCOMPARE(hall.visitors[31].table().seats(), 32);
        QVERIFY(hall.visitors[32].ending.empty() && hall.visitors[32].last.lobby.quick);
    }
};

const bool added = addSuite<ServerSizeTest>();

} // namespace

#include "server_size_test.moc"
