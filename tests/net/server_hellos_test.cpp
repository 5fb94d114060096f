// No hello gets past a server's limits, or gives anyone a second place.
#include "tests/net/ongoing_match.h"
#include "tests/net/test_server.h"
#include "tests/support/suite.h"

namespace server_hellos_test {

using namespace conquer;
using namespace conquer::net;
using namespace conquer::test;

/// With every combination of what a hello can ask for.
std::vector<Hello> everyHello(const std::string& token) {
    std::vector<Hello> hellos;
    for (const Words& names : {Words{}, Words{"Eve"}, Words{"Eve", "Fay"}}) {
        for (const std::optional<Order>& order :
             {std::optional<Order>(), {Order{"dots"}}, {Order{"dots", true}}}) {
            for (int flags = 0; flags < 16; ++flags) {
                hellos.push_back({.token = token,
                                  .names = names,
                                  .returning = (flags & 1) != 0,
                                  .continues = (flags & 2) != 0,
                                  .room = (flags & 4) != 0 ? "Ann" : "",
                                  .order = order,
                                  .browses = (flags & 8) != 0});
            }
        }
    }
    return hellos;
}

/// Ann has a room with free seats, and Ben is in a queue.
struct BusyServer : TestServer {
    ServerGuest& ann = come({.names = {"Ann"}, .order = Order{"dots"}});
    ServerGuest& ben = queue("Ben");
    Air air{[this](std::unique_ptr<Link> link) { server.admit(std::move(link)); }, identity};

    using TestServer::TestServer;

    /// Calls `check` while the connection is open, and leaves no place behind unless it `stays`.
    void greet(const Hello& hello, const std::function<void(const RawGuest&)>& check,
               bool stays = false) {
        RawGuest raw(air);
        raw.greet(hello);
        time.pass(20ms);
        check(raw);
        if (!stays) {
            raw.say(encode(Goodbye{}));
        }
        time.pass(2100ms);
    }

    int connections() const { return server.registry().guests() + server.listing().readers(); }
};

class ServerHellosTest : public QObject {
    Q_OBJECT

private slots:
    void eachLimitHoldsAgainstEveryHello_data() {
        QTest::addColumn<int>("place");
        for (int place = 0; const char* limit : {"connections", "rooms", "queue", "address"}) {
            QTest::newRow(limit) << place++;
        }
    }

    void eachLimitHoldsAgainstEveryHello() {
        QFETCH(int, place);
        const ServerLimits limits = std::to_array<ServerLimits>(
            {{.connections = 2}, {.rooms = 1}, {.queue = 1}, {.perAddress = 2}})[place];
        BusyServer service(limits);
        int admitted = 0;
        for (const Hello& hello : everyHello(std::string(minTokenLength, 't'))) {
            service.greet(hello, [&](const RawGuest& raw) {
                const RoomRegistry& registry = service.server.registry();
                QVERIFY(service.connections() <= limits.connections);
                QVERIFY(registry.rooms() <= limits.rooms);
                QVERIFY(service.server.queue().size() <= limits.queue);
                QVERIFY(registry.guestsFrom("192.0.2.2") <= limits.perAddress);
                QVERIFY(service.connections() <= 3 &&
                        registry.roomCalled("Ann")->state().people() <= 2);
                QVERIFY(!hello.returning || service.connections() == 2);
                admitted += raw.received > 0 ? 1 : 0;
            });
        }
        QCOMPARE(admitted > 0, limits.connections > 2 && limits.perAddress > 2);
    }

    void aTokenThatHoldsAPlaceGetsThatPlaceAndNoOther() {
        for (const bool isQueued : {true, false}) {
            BusyServer service;
            const std::string token(minTokenLength, 't');
            service.greet(
                {.token = token, .names = {"Eve"}, .room = "Den", .order = Order{"dots", isQueued}},
                [](const RawGuest& raw) { QVERIFY(!raw.goodbye); }, true);
            const Room* const own = service.server.registry().roomHolding(hashOfToken(token));
            for (const Hello& hello : everyHello(token)) {
                service.greet(
                    hello,
                    [&](const RawGuest& /*raw*/) {
                        QCOMPARE(service.connections(), 3);
                        QCOMPARE(service.server.registry().roomHolding(hashOfToken(token)), own);
                        QVERIFY(own->state().people() == 1 && !own->isUnderWay());
                    },
                    true);
            }
        }
    }

    void oneConnectionGetsNoSecondSeatByAnotherHelloOrBySitting() {
        BusyServer service;
        ServerGuest& cat = service.come({.names = {}, .watcher = "Cat", .room = "Ann"});
        QCOMPARE(cat->ask(Sit{}), "");
        QCOMPARE(cat->ask(Sit{}), "You have a seat already.");
        QCOMPARE(service.ben->ask(Sit{}), "You have a seat already.");

        const RawGuest twice(service.air);
        for (const char letter : {'s', 't'}) {
            twice.greet(
                {.token = std::string(minTokenLength, letter), .names = {"Eve"}, .room = "Ann"});
        }
        QVERIFY(twice.awaitGoodbye().ends_with("(hello comes once)."));
        QCOMPARE(service.ann->names(), (Words{"Ann", "Cat"}));
    }
};

const bool added = addSuite<ServerHellosTest>();

} // namespace server_hellos_test

#include "server_hellos_test.moc"
