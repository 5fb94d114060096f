// How a server's rooms end: idle, by a fault, by draining and by everyone going.
#include "net/core/guest/changes.h"
#include "tests/net/test_server.h"
#include "tests/support/brittle.h"
#include "tests/support/suite.h"

namespace server_endings_test {

using namespace conquer;
using namespace conquer::net;
using namespace conquer::test;

class ServerEndingsTest : public QObject {
    Q_OBJECT

private slots:
    void aRoomInWhichNobodyActsIsClosedAndOneThatIsPlayedInIsNot() {
        TestServer service({.idle = 20s});
        ServerGuest& idle = service.open("Ann");
        ServerGuest& waiting = service.queue("Ben", "dots");
        ServerGuest& busy = service.open("Cat");
        service.time.pass(19s);
        QCOMPARE(idle->ending, "");
        QCOMPARE(busy->ask(React{"hello"}), "");
        service.time.pass(3s);
        QVERIFY(idle->ending.starts_with("Nothing has happened"));
        QCOMPARE(waiting->ending, idle->ending);
        QCOMPARE(busy->ending, "");
    }

    void aFaultInOneRoomEndsOnlyThatRoom() {
        Catalog games = catalog();
        games.push_back(&brittle::game());
        TestServer service({}, games);
        ServerGuest& ann = service.queue("Ann");
        service.queue("Ben");
        const auto play = [&](const std::vector<Level>& bots) -> ServerGuest& {
            QTest::ignoreMessage(QtCriticalMsg, QRegularExpression("closed by a fault"));
            return service.come(
                {.names = {"Kit"}, .order = Order{"brittle", false, {}, 1, bots, true}});
        };
        const std::string sorry = "Something went wrong in this room, and it had to close.";
        for (const brittle::Action move : {brittle::Action(brittle::Snap{}), {brittle::Lit{}}}) {
            ServerGuest& kit = play({});
            kit->post(Act{toValue(move)});
            QCOMPARE(kit->awaitEnding(), sorry);
        }
        ServerGuest& watched = play({Level::Easy});
        QVERIFY(eventually([&] { return service.monitor.figures().faults == 3; }));
        QCOMPARE(watched->awaitEnding(), sorry);
        QCOMPARE(service.monitor.figures().rooms, 1);
        QCOMPARE(ann->type("mark 0 0"), "");
    }

    void drainingStartsNoMatchAndLetsThoseUnderWayEnd() {
        TestServer service;
        ServerGuest& ann = service.queue("Ann");
        ServerGuest& ben = service.queue("Ben");
        ServerGuest& waiting = service.queue("Cat");
        ServerGuest& gathering = service.open("Dev");
        service.server.drain(5min);
        const std::string closing = "The server is shutting down.";
        QCOMPARE(waiting->awaitEnding(), closing);
        QCOMPARE(gathering->awaitEnding(), closing);
        QCOMPARE(service.queue("Eve")->ending, closing);
        ben.air.reset();
        service.time.pass(1min);
        QVERIFY(!service.isDrained);
        QCOMPARE(ann->type("mark 0 0"), "");
        QCOMPARE(ben->ask(Resign{}), "");
        ann->post(Again{});
        ben->post(Again{});
        QCOMPARE(ann->awaitEnding(), closing);
        QCOMPARE(ann->table().ending->winner, 0);
        QVERIFY(service.time.passUntil([&] { return service.isDrained; }, 3s));
        QCOMPARE(service.monitor.figures().matchesStarted, 1);
    }

    void drainingEndsAtItsDeadline() {
        TestServer service;
        ServerGuest& ann = service.queue("Ann");
        service.queue("Ben").air.weather.isDown = true;
        const Update before = ann->last;
        service.server.drain(10s);
        service.time.pass(9s);
        QCOMPARE(spell(changesBetween(before, ann->last).at(0)),
                 "The server is shutting down. This match has up to 10 s left.");
        QCOMPARE(ann->ending, "");
        QVERIFY(service.time.passUntil([&] { return service.isDrained; }, 4s));
        QCOMPARE(ann->ending, "The server is shutting down.");
        QVERIFY(!ann->table().ending && service.log.contains("\"finished\": false"));
    }

    void whateverWayPeopleGoNothingOfThemIsLeft() {
        TestServer service;
        for (int round = 0; round < 4; ++round) {
            service.queue("Ann")->guest.leave();
            service.open("Ben").air.weather.isDown = true;
            ServerGuest& cat = service.queue("Cat", "dots");
            service.queue("Dev", "dots").air.weather.isDown = true;
            cat->guest.leave();
        }
        service.time.pass(seatHold + 10s);
        const ServerFigures figures = service.monitor.figures();
        QCOMPARE(figures.rooms + figures.guests + figures.links + figures.matches, 0);
        QCOMPARE(service.server.children() + service.server.registry().children(), QObjectList());
        QCOMPARE(service.types.count("left"), service.types.count("connected"));
        QCOMPARE(service.types.count("over"), 4);
    }
};

const bool added = addSuite<ServerEndingsTest>();

} // namespace server_endings_test

#include "server_endings_test.moc"
