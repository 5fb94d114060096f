// A server at each of its limits, in virtual time.
#include "tests/net/test_server.h"
#include "tests/support/suite.h"

namespace server_limits_test {

using namespace conquer;
using namespace conquer::net;
using namespace conquer::test;

class ServerLimitsTest : public QObject {
    Q_OBJECT

private slots:
    void atTheLimitOnRoomsTheQueueWaitsAndThenIsFull() {
        TestServer service({.rooms = 1, .queue = 3});
        ServerGuest& host = service.open("Host");
        QVERIFY(service.open("Late")->ending.starts_with("Server full: it has as many rooms"));
        ServerGuest& ann = service.queue("Ann", "dots");
        ServerGuest& ben = service.queue("Ben");
        ServerGuest& cat = service.queue("Cat");
        QVERIFY(ben.isWaiting() && cat.isWaiting());
        QCOMPARE(service.queue("Dev")->topic, Goodbye::serverFull);
        host->guest.leave();
        QCOMPARE(ben.players(), (Words{"Ben", "Cat"}));
        QVERIFY(ann.isWaiting());
    }

    void aFullQueueStillTakesWhoeverMakesAPair() {
        TestServer service({.queue = 1});
        service.queue("Ann");
        QCOMPARE(service.queue("Dev", "dots")->topic, Goodbye::serverFull);
        QCOMPARE(service.queue("Ben").players(), (Words{"Ann", "Ben"}));
    }

    void atTheLimitOnConnectionsBrowsersMakeWayAndPlayersCanStillRejoin() {
        TestServer service({.connections = 2});
        ListingReader reader(service);
        QVERIFY(reader.sees({}));
        service.queue("Ann");
        ServerGuest& ben = service.queue("Ben");
        QCOMPARE(ben.players(), (Words{"Ann", "Ben"}));
        QVERIFY(spell(*reader.listing.server().problem).starts_with("Server full"));
        QCOMPARE(service.queue("Cat")->topic, Goodbye::serverFull);
        ben.air.reset();
        QCOMPARE(ben->ask(Resign{}), "");
        ben->guest.leave();
        QVERIFY(reader.sees({}));
    }

    void oneAddressCannotUseUpTheServerOrItsHandshakes() {
        TestServer service({.perAddress = 2});
        service.queue("Ann");
        service.queue("Ben");
        QCOMPARE(service.queue("Cat")->ending,
                 "Kit has too many connections. Try again in a moment.");
        const JoinRequest joinRequest{.names = {"Dev"}, .room = "nowhere"};
        for (int tries = 0; tries < 4; ++tries) {
            QVERIFY(service.come(joinRequest, "192.0.2.3")
                        ->ending.starts_with("The server has no room"));
        }
        QVERIFY(service.come(joinRequest, "192.0.2.3")->ending.starts_with("Kit has too many"));
        QVERIFY(
            service.come(joinRequest, "192.0.2.4")->ending.starts_with("The server has no room"));
    }

    void placesThatAreHeldCountAgainstTheirAddress() {
        TestServer service({.perAddress = 2});
        service.open("Ann").air.weather.isDown = true;
        service.open("Ben").air.weather.isDown = true;
        service.time.pass(10s);
        QCOMPARE(service.open("Cat")->topic, Goodbye::serverFull);
        QCOMPARE(service.come({.names = {"Cat"}, .order = Order{"dots"}}, "192.0.2.3")->ending, "");
        service.time.pass(seatHold);
        QCOMPARE(service.open("Dev")->ending, "");
    }

    void inAFullQueueSomeoneOutOfTouchMakesWay() {
        TestServer service({.queue = 1});
        ServerGuest& ann = service.queue("Ann");
        ann.air.weather.isDown = true;
        service.time.pass(10s);
        QVERIFY(service.queue("Ben", "dots").isWaiting());
        ann.air.weather.isDown = false;
        QCOMPARE(ann->awaitEnding(), "The server no longer holds your place.");
    }

    void connectionsThatWereOpenedTogetherShareTheirAddressesHandshakes() {
        TestServer service({.perAddress = 2});
        const JoinRequest joinRequest{.names = {"Dev"}, .room = "nowhere"};
        for (int tries = 0; tries < 3; ++tries) {
            service.come(joinRequest);
        }
        ServerGuest& last = service.callers.emplace_back(
            service.server, service.games, service.identity, joinRequest, "192.0.2.2");
        ServerGuest& extra = service.callers.emplace_back(
            service.server, service.games, service.identity, joinRequest, "192.0.2.2");
        const Words endings{last->awaitEnding(), extra->awaitEnding()};
        QCOMPARE(std::count(endings.begin(), endings.end(),
                            "Kit has too many connections. Try again in a moment."),
                 1);
    }

    void aLeaderCannotKeepTheServerBusyWithChanges() {
        TestServer service;
        ServerGuest& ann = service.open("Ann");
        int granted = 0;
        while (granted < 1000 && ann->ask(Arrange{}).empty()) {
            ++granted;
        }
        QVERIFY(granted >= 64 && granted < 100);
        service.time.pass(1s);
        QCOMPARE(ann->ask(Arrange{}), "");
    }
};

const bool added = addSuite<ServerLimitsTest>();

} // namespace server_limits_test

#include "server_limits_test.moc"
