// How a server's rooms end: idle, by a fault, by draining and by everyone going.
#include "net/core/guest/changes.h"
#include "tests/net/club.h"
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
        Club club({.idle = 20s});
        Caller& idle = club.open("Ann");
        Caller& waiting = club.queue("Ben", "dots");
        Caller& busy = club.open("Cat");
        club.time.pass(19s);
        QCOMPARE(idle->ending, "");
        QCOMPARE(busy->ask(React{"hello"}), "");
        club.time.pass(3s);
        QVERIFY(idle->ending.starts_with("Nothing has happened"));
        QCOMPARE(waiting->ending, idle->ending);
        QCOMPARE(busy->ending, "");
    }

    void aFaultInOneRoomEndsOnlyThatRoom() {
        Catalog games = catalog();
        games.push_back(&brittle::game());
        Club club({}, games);
        Caller& ann = club.queue("Ann");
        club.queue("Ben");
        const auto play = [&](const std::vector<Level>& bots) -> Caller& {
            QTest::ignoreMessage(QtCriticalMsg, QRegularExpression("closed by a fault"));
            return club.come(
                {.names = {"Kit"}, .order = Order{"brittle", false, {}, 1, bots, true}});
        };
        const std::string sorry = "Something went wrong in this room, and it had to close.";
        for (const brittle::Action move : {brittle::Action(brittle::Snap{}), {brittle::Lit{}}}) {
            Caller& kit = play({});
            kit->post(Act{toValue(move)});
            QCOMPARE(kit->awaitEnding(), sorry);
        }
        Caller& watched = play({Level::Easy});
        QVERIFY(eventually([&] { return club.monitor.figures().faults == 3; }));
        QCOMPARE(watched->awaitEnding(), sorry);
        QCOMPARE(club.monitor.figures().rooms, 1);
        QCOMPARE(ann->type("mark 0 0"), "");
    }

    void drainingStartsNoMatchAndLetsThoseUnderWayEnd() {
        Club club;
        Caller& ann = club.queue("Ann");
        Caller& ben = club.queue("Ben");
        Caller& waiting = club.queue("Cat");
        Caller& gathering = club.open("Dev");
        club.server.drain(5min);
        const std::string closing = "The server is shutting down.";
        QCOMPARE(waiting->awaitEnding(), closing);
        QCOMPARE(gathering->awaitEnding(), closing);
        QCOMPARE(club.queue("Eve")->ending, closing);
        ben.air.reset();
        club.time.pass(1min);
        QVERIFY(!club.isDrained);
        QCOMPARE(ann->type("mark 0 0"), "");
        QCOMPARE(ben->ask(Resign{}), "");
        ann->post(Again{});
        ben->post(Again{});
        QCOMPARE(ann->awaitEnding(), closing);
        QCOMPARE(ann->table().ending->winner, 0);
        QVERIFY(club.time.passUntil([&] { return club.isDrained; }, 3s));
        QCOMPARE(club.monitor.figures().matchesStarted, 1);
    }

    void drainingEndsAtItsDeadline() {
        Club club;
        Caller& ann = club.queue("Ann");
        club.queue("Ben").air.weather.isDown = true;
        const Update before = ann->last;
        club.server.drain(10s);
        club.time.pass(9s);
        QCOMPARE(spell(changesBetween(before, ann->last).at(0)),
                 "The server is shutting down. This match has up to 10 s left.");
        QCOMPARE(ann->ending, "");
        QVERIFY(club.time.passUntil([&] { return club.isDrained; }, 4s));
        QCOMPARE(ann->ending, "The server is shutting down.");
        QVERIFY(!ann->table().ending && club.log.contains("\"finished\": false"));
    }

    void whateverWayPeopleGoNothingOfThemIsLeft() {
        Club club;
        for (int round = 0; round < 4; ++round) {
            club.queue("Ann")->guest.leave();
            club.open("Ben").air.weather.isDown = true;
            Caller& cat = club.queue("Cat", "dots");
            club.queue("Dev", "dots").air.weather.isDown = true;
            cat->guest.leave();
        }
        club.time.pass(seatHold + 10s);
        const ServerFigures figures = club.monitor.figures();
        QCOMPARE(figures.rooms + figures.guests + figures.links + figures.matches, 0);
        QCOMPARE(club.server.children() + club.server.registry().children(), QObjectList());
        QCOMPARE(club.types.count("left"), club.types.count("connected"));
        QCOMPARE(club.types.count("over"), 4);
    }
};

const bool added = addSuite<ServerEndingsTest>();

} // namespace server_endings_test

#include "server_endings_test.moc"
