// A server at each of its limits, in virtual time.
#include "tests/net/club.h"
#include "tests/support/suite.h"

namespace server_limits_test {

using namespace conquer;
using namespace conquer::net;
using namespace conquer::test;

class ServerLimitsTest : public QObject {
    Q_OBJECT

private slots:
    void atTheLimitOnRoomsTheQueueWaitsAndThenIsFull() {
        Club club({.rooms = 1, .queue = 3});
        Caller& host = club.open("Host");
        QVERIFY(club.open("Late")->ending.starts_with("Server full: it has as many rooms"));
        Caller& ann = club.queue("Ann", "dots");
        Caller& ben = club.queue("Ben");
        Caller& cat = club.queue("Cat");
        QVERIFY(ben.isWaiting() && cat.isWaiting());
        QCOMPARE(club.queue("Dev")->topic, Goodbye::serverFull);
        host->guest.leave();
        QCOMPARE(ben.players(), (Words{"Ben", "Cat"}));
        QVERIFY(ann.isWaiting());
    }

    void aFullQueueStillTakesWhoeverMakesAPair() {
        Club club({.queue = 1});
        club.queue("Ann");
        QCOMPARE(club.queue("Dev", "dots")->topic, Goodbye::serverFull);
        QCOMPARE(club.queue("Ben").players(), (Words{"Ann", "Ben"}));
    }

    void atTheLimitOnConnectionsBrowsersMakeWayAndPlayersCanStillRejoin() {
        Club club({.connections = 2});
        Reader reader(club);
        QVERIFY(reader.sees({}));
        club.queue("Ann");
        Caller& ben = club.queue("Ben");
        QCOMPARE(ben.players(), (Words{"Ann", "Ben"}));
        QVERIFY(spell(*reader.listing.server().problem).starts_with("Server full"));
        QCOMPARE(club.queue("Cat")->topic, Goodbye::serverFull);
        ben.air.reset();
        QCOMPARE(ben->ask(Resign{}), "");
        ben->guest.leave();
        QVERIFY(reader.sees({}));
    }

    void oneAddressCannotUseUpTheServerOrItsHandshakes() {
        Club club({.perAddress = 2});
        club.queue("Ann");
        club.queue("Ben");
        QCOMPARE(club.queue("Cat")->ending, "Kit has too many connections. Try again in a moment.");
        const JoinRequest joinRequest{.names = {"Dev"}, .room = "nowhere"};
        for (int tries = 0; tries < 4; ++tries) {
            QVERIFY(
                club.come(joinRequest, "192.0.2.3")->ending.starts_with("The server has no room"));
        }
        QVERIFY(club.come(joinRequest, "192.0.2.3")->ending.starts_with("Kit has too many"));
        QVERIFY(club.come(joinRequest, "192.0.2.4")->ending.starts_with("The server has no room"));
    }

    void placesThatAreHeldCountAgainstTheirAddress() {
        Club club({.perAddress = 2});
        club.open("Ann").air.weather.isDown = true;
        club.open("Ben").air.weather.isDown = true;
        club.time.pass(10s);
        QCOMPARE(club.open("Cat")->topic, Goodbye::serverFull);
        QCOMPARE(club.come({.names = {"Cat"}, .order = Order{"dots"}}, "192.0.2.3")->ending, "");
        club.time.pass(seatHold);
        QCOMPARE(club.open("Dev")->ending, "");
    }

    void inAFullQueueSomeoneOutOfTouchMakesWay() {
        Club club({.queue = 1});
        Caller& ann = club.queue("Ann");
        ann.air.weather.isDown = true;
        club.time.pass(10s);
        QVERIFY(club.queue("Ben", "dots").isWaiting());
        ann.air.weather.isDown = false;
        QCOMPARE(ann->awaitEnding(), "The server no longer holds your place.");
    }

    void connectionsThatWereOpenedTogetherShareTheirAddressesHandshakes() {
        Club club({.perAddress = 2});
        const JoinRequest joinRequest{.names = {"Dev"}, .room = "nowhere"};
        for (int tries = 0; tries < 3; ++tries) {
            club.come(joinRequest);
        }
        Caller& last = club.callers.emplace_back(club.server, club.games, club.identity,
                                                 joinRequest, "192.0.2.2");
        Caller& extra = club.callers.emplace_back(club.server, club.games, club.identity,
                                                  joinRequest, "192.0.2.2");
        const Words endings{last->awaitEnding(), extra->awaitEnding()};
        QCOMPARE(std::count(endings.begin(), endings.end(),
                            "Kit has too many connections. Try again in a moment."),
                 1);
    }

    void aLeaderCannotKeepTheServerBusyWithChanges() {
        Club club;
        Caller& ann = club.open("Ann");
        int granted = 0;
        while (granted < 1000 && ann->ask(Arrange{}).empty()) {
            ++granted;
        }
        QVERIFY(granted >= 64 && granted < 100);
        club.time.pass(1s);
        QCOMPARE(ann->ask(Arrange{}), "");
    }
};

const bool added = addSuite<ServerLimitsTest>();

} // namespace server_limits_test

#include "server_limits_test.moc"
