// A server's queue and rooms, in virtual time.
#include "tests/net/test_server.h"
#include "tests/support/suite.h"

namespace server_test {

using namespace conquer;
using namespace conquer::net;
using namespace conquer::test;

class ServerTest : public QObject {
    Q_OBJECT

private slots:
    void playersArePairedInOrderOfArrivalAndEachGameHasItsOwnQueue() {
        TestServer service;
        ServerGuest& ann = service.queue("Ann");
        ServerGuest& dev = service.queue("Dev", "dots");
        service.time.pass(1min);
        QVERIFY(ann.isWaiting() && dev.isWaiting());
        ServerGuest& ben = service.queue("Ben");
        ServerGuest& cat = service.queue("Kit");
        ServerGuest& kit = service.queue("Kit");
        QCOMPARE(ben.players(), (Words{"Ann", "Ben"}));
        QCOMPARE(kit.players(), (Words{"Kit", "Kit"}));
        QVERIFY(dev.isWaiting());
        QCOMPARE(cat->type("mark 1 1"), "");
        QCOMPARE(kit->type("mark 0 0"), "");
        QVERIFY(until([&] { return cat->digest() == kit->digest(); }));
    }

    void eachPlayerInTheQueueBringsTheirOwnDeck() {
        TestServer service;
        const Game& pyramid = **findGame(catalog(), "pyramid");
        const auto bring = [&](const std::string& deck) -> ServerGuest& {
            return service.come({.names = {"Kit"},
                                 .settings = {{"deck", deck}},
                                 .order = service.orderOf("pyramid", true)});
        };
        const auto& decks = pyramid.info().collection->builtIn();
        QVERIFY(!bring("Champion: Nobody\n3 Secret card\n")->ending.empty());
        QVERIFY(!service.log.contains("Secret") && !service.log.contains("Nobody"));
        ServerGuest& first = bring(decks[2].name);
        bring(decks[0].name);
        QVERIFY(first->reaches(Phase::Playing));
        Setup setup = setupOf(pyramid, 2);
        setup.entrants[0].settings = *seatSettings(pyramid, {{"deck", decks[2].name}});
        setup.entrants[1].settings = *seatSettings(pyramid, {{"deck", decks[0].name}});
        QCOMPARE(pyramid.brought(*first->last.state),
                 pyramid.brought(Match(pyramid, setup, Seed::fromNumber(1)).state()));
    }

    void someoneWhoLeavesTheQueueIsNeverPaired() {
        TestServer service;
        service.queue("Ann")->guest.leave();
        ServerGuest& ben = service.queue("Ben");
        QVERIFY(ben.isWaiting());
        service.queue("Cat");
        QCOMPARE(ben.players(), (Words{"Ben", "Cat"}));
    }

    void someoneWhoDropsOutOfTheQueueIsPassedOverAndKeepsTheirPlace() {
        TestServer service;
        ServerGuest& ann = service.queue("Ann");
        ann.air.weather.isDown = true;
        service.time.pass(3s);
        ServerGuest& ben = service.queue("Ben");
        service.time.pass(10s);
        QVERIFY(ben.isWaiting());
        ann.air.weather.isDown = false;
        QCOMPARE(ben.players(), (Words{"Ann", "Ben"}));
        QCOMPARE(ann.players(), (Words{"Ann", "Ben"}));
    }

    void nobodyCanStartAMatchFromTheQueueOrRemoveTheirOpponent() {
        TestServer service;
        ServerGuest& ann = service.queue("Ann");
        QCOMPARE(ann->ask(Arrange{.bot = Level::Easy}), "You are waiting for an opponent.");
        QCOMPARE(ann->ask(Start{}), "You are waiting for an opponent.");
        ServerGuest& ben = service.queue("Ben");
        QCOMPARE(ann->ask(Remove{ben->last.lobby.me()->id}), "The match is not over yet.");
        QCOMPARE(ben->ending, "");
    }

    void anArenaStartsAShortWhileAfterItsSecondPlayer() {
        TestServer service;
        ServerGuest& ann = service.queue("Ann", "arena");
        service.time.pass(1min);
        service.queue("Ben", "arena");
        service.time.pass(gatherTime - 1s);
        service.queue("Cat", "arena");
        service.queue("Dev", "arena")->guest.leave();
        QVERIFY(ann.isWaiting());
        service.time.pass(1s);
        QVERIFY(!ann.isWaiting());
        QCOMPARE(ann.players(), (Words{"Ann", "Ben", "Cat"}));
        QVERIFY(service.queue("Eve", "arena").isWaiting());
    }

    void aPairRejoinsAndPlaysAgain() {
        TestServer service;
        ServerGuest& ann = service.queue("Ann");
        ServerGuest& ben = service.queue("Ben");
        QCOMPARE(ann->type("mark 0 0"), "");
        ben.air.reset();
        QCOMPARE(ben->type("mark 1 1"), "");
        ben.air.weather.isDown = true;
        ServerGuest& restarted = service.come({.names = {}, .token = ben->guest.token()});
        QCOMPARE(restarted->last.lobby.seats, std::vector{1});
        QCOMPARE(restarted->ask(Resign{}), "");
        QCOMPARE(restarted->ask(Again{}), "");
        QCOMPARE(ann->ask(Again{}), "");
        QVERIFY(until([&] { return restarted->last.lobby.round == 2; }));
        QCOMPARE(service.types.count("started"), 2);
        QCOMPARE(service.types.count("over"), 1);
        QVERIFY(!service.log.contains(ben->guest.token().c_str()));
    }

    void namedRoomsAreListedAndThoseOfTheQueueAreNot() {
        TestServer service;
        ListingReader reader(service);
        QVERIFY(reader.sees({}));
        QCOMPARE(reader.listing.server().name, "Club");
        ServerGuest& ann = service.open("Ann");
        service.open("ann");
        service.open("Cat", " <b>Den\x1b ", "Sesame");
        service.queue("Dev");
        QVERIFY(reader.sees({"Ann", "ann 2", "<b>Den locked"}));
        QCOMPARE(service.open("Eve", "<B>DEN")->ending,
                 "The server already has a room called “<B>DEN”.");
        QCOMPARE(service.join("Eve", "Attic")->ending, "The server has no room called “Attic”.");
        QCOMPARE(service.join("Eve", "<b>den", "wrong")->topic, Goodbye::code);
        QCOMPARE(service.join("Eve", "<b>den", "sesame").players(), (Words{"Cat", "Eve"}));
        ann->guest.leave();
        QVERIFY(reader.sees({"ann 2", "<b>Den locked playing"}));
        QVERIFY(!service.log.toLower().contains("sesame") && !service.log.contains("wrong"));
    }

    void aRoomOutlastsWhoeverOpenedItAndTakesSpectators() {
        TestServer service;
        ServerGuest& ann = service.open("Ann");
        ServerGuest& ben = service.join("Ben", "Ann");
        ServerGuest& cat = service.come({.names = {}, .watcher = "Cat", .room = "Ann"});
        QCOMPARE(ann->type("mark 0 0"), "");
        ann->guest.leave();
        QVERIFY(ben->reaches(Phase::Over) && cat->reaches(Phase::Over));
        QCOMPARE(cat->digest(), ben->digest());
        QCOMPARE(cat->ask(Sit{}), "");
        QCOMPARE(ben->ask(Start{}), "");
        QCOMPARE(ben->last.lobby.room, "Ann");
        QCOMPARE(ben.players(), (Words{"Ben", "Cat"}));
    }

    void aServerAndAPlayersRoomEachSayWhatTheyAre() {
        TestServer service;
        QCOMPARE(service.come({{"Ann"}})->topic, Goodbye::server);
        TestRoom room(planOf(treasure::game(), 2));
        const Visitor lost(room, {.names = {"Ann"}, .order = service.orderOf("dots", true)});
        QCOMPARE(lost.awaitEnding(), "That is a player's room, and not a server.");
    }

    void anOrderThatMakesNoSenseIsRefusedAndLeavesNothingBehind() {
        TestServer service;
        for (const Order& order : {Order{"chess"}, Order{.game = "tictactoe", .people = 3},
                                   Order{.game = "dots", .settings = {{"target", "-1"}}}}) {
            QVERIFY(!service.come({.names = {"Ann"}, .order = order})->ending.empty());
        }
        QVERIFY(
            !service.come({.names = {}, .order = service.orderOf("dots", true)})->ending.empty());
        QVERIFY(!service.come({.names = {"A", "B"}, .order = Order{"dots"}})->ending.empty());
        service.time.pass(3s);
        const ServerFigures figures = service.monitor.figures();
        QCOMPARE(figures.rooms + figures.guests + figures.links, 0);
        QCOMPARE(figures.refusals, 5);
    }

    void aBrowserKeepsItsListWhileItsConnectionIsRenewed() {
        TestServer service({.idle = 20s});
        ListingReader reader(service);
        QVERIFY(reader.sees({}));
        QVERIFY(!service.time.passUntil([&] { return !reader.listing.server().isReached; }, 30s));
        QCOMPARE(service.types.count("connected"), 2);
    }
};

const bool added = addSuite<ServerTest>();

} // namespace server_test

#include "server_test.moc"
