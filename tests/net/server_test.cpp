// A server's queue and rooms, in virtual time.
#include "tests/net/club.h"
#include "tests/support/suite.h"

namespace server_test {

using namespace conquer;
using namespace conquer::net;
using namespace conquer::test;

class ServerTest : public QObject {
    Q_OBJECT

private slots:
    void playersArePairedInOrderOfArrivalAndEachGameHasItsOwnQueue() {
        Club club;
        Caller& ann = club.queue("Ann");
        Caller& dev = club.queue("Dev", "dots");
        club.time.pass(1min);
        QVERIFY(ann.isWaiting() && dev.isWaiting());
        Caller& ben = club.queue("Ben");
        Caller& cat = club.queue("Kit");
        Caller& kit = club.queue("Kit");
        QCOMPARE(ben.players(), (Words{"Ann", "Ben"}));
        QCOMPARE(kit.players(), (Words{"Kit", "Kit"}));
        QVERIFY(dev.isWaiting());
        QCOMPARE(cat->type("mark 1 1"), "");
        QCOMPARE(kit->type("mark 0 0"), "");
        QVERIFY(until([&] { return cat->digest() == kit->digest(); }));
    }

    void eachPlayerInTheQueueBringsTheirOwnDeck() {
        Club club;
        const Game& pyramid = **findGame(catalog(), "pyramid");
        const auto bring = [&](const std::string& deck) -> Caller& {
            return club.come({.names = {"Kit"},
                              .settings = {{"deck", deck}},
                              .order = club.orderOf("pyramid", true)});
        };
        const auto& decks = pyramid.info().collection->builtIn();
        QVERIFY(!bring("Champion: Nobody\n3 Secret card\n")->ending.empty());
        QVERIFY(!club.log.contains("Secret") && !club.log.contains("Nobody"));
        Caller& first = bring(decks[2].name);
        bring(decks[0].name);
        QVERIFY(first->reaches(Phase::Playing));
        Setup setup = setupOf(pyramid, 2);
        setup.entrants[0].settings = *seatSettings(pyramid, {{"deck", decks[2].name}});
        setup.entrants[1].settings = *seatSettings(pyramid, {{"deck", decks[0].name}});
        QCOMPARE(pyramid.brought(*first->last.state),
                 pyramid.brought(Match(pyramid, setup, Seed::fromNumber(1)).state()));
    }

    void someoneWhoLeavesTheQueueIsNeverPaired() {
        Club club;
        club.queue("Ann")->guest.leave();
        Caller& ben = club.queue("Ben");
        QVERIFY(ben.isWaiting());
        club.queue("Cat");
        QCOMPARE(ben.players(), (Words{"Ben", "Cat"}));
    }

    void someoneWhoDropsOutOfTheQueueIsPassedOverAndKeepsTheirPlace() {
        Club club;
        Caller& ann = club.queue("Ann");
        ann.air.weather.isDown = true;
        club.time.pass(3s);
        Caller& ben = club.queue("Ben");
        club.time.pass(10s);
        QVERIFY(ben.isWaiting());
        ann.air.weather.isDown = false;
        QCOMPARE(ben.players(), (Words{"Ann", "Ben"}));
        QCOMPARE(ann.players(), (Words{"Ann", "Ben"}));
    }

    void nobodyCanStartAMatchFromTheQueueOrRemoveTheirOpponent() {
        Club club;
        Caller& ann = club.queue("Ann");
        QCOMPARE(ann->ask(Arrange{.bot = Level::Easy}), "You are waiting for an opponent.");
        QCOMPARE(ann->ask(Start{}), "You are waiting for an opponent.");
        Caller& ben = club.queue("Ben");
        QCOMPARE(ann->ask(Remove{ben->last.lobby.me()->id}), "The match is not over yet.");
        QCOMPARE(ben->ending, "");
    }

    void anArenaStartsAShortWhileAfterItsSecondPlayer() {
        Club club;
        Caller& ann = club.queue("Ann", "arena");
        club.time.pass(1min);
        club.queue("Ben", "arena");
        club.time.pass(gatherTime - 1s);
        club.queue("Cat", "arena");
        club.queue("Dev", "arena")->guest.leave();
        QVERIFY(ann.isWaiting());
        club.time.pass(1s);
        QVERIFY(!ann.isWaiting());
        QCOMPARE(ann.players(), (Words{"Ann", "Ben", "Cat"}));
        QVERIFY(club.queue("Eve", "arena").isWaiting());
    }

    void aPairRejoinsAndPlaysAgain() {
        Club club;
        Caller& ann = club.queue("Ann");
        Caller& ben = club.queue("Ben");
        QCOMPARE(ann->type("mark 0 0"), "");
        ben.air.reset();
        QCOMPARE(ben->type("mark 1 1"), "");
        ben.air.weather.isDown = true;
        Caller& restarted = club.come({.names = {}, .token = ben->guest.token()});
        QCOMPARE(restarted->last.lobby.seats, std::vector{1});
        QCOMPARE(restarted->ask(Resign{}), "");
        QCOMPARE(restarted->ask(Again{}), "");
        QCOMPARE(ann->ask(Again{}), "");
        QVERIFY(until([&] { return restarted->last.lobby.round == 2; }));
        QCOMPARE(club.types.count("started"), 2);
        QCOMPARE(club.types.count("over"), 1);
        QVERIFY(!club.log.contains(ben->guest.token().c_str()));
    }

    void namedRoomsAreListedAndThoseOfTheQueueAreNot() {
        Club club;
        Reader reader(club);
        QVERIFY(reader.sees({}));
        QCOMPARE(reader.listing.server().name, "Club");
        Caller& ann = club.open("Ann");
        club.open("ann");
        club.open("Cat", " <b>Den\x1b ", "Sesame");
        club.queue("Dev");
        QVERIFY(reader.sees({"Ann", "ann 2", "<b>Den locked"}));
        QCOMPARE(club.open("Eve", "<B>DEN")->ending,
                 "The server already has a room called “<B>DEN”.");
        QCOMPARE(club.join("Eve", "Attic")->ending, "The server has no room called “Attic”.");
        QCOMPARE(club.join("Eve", "<b>den", "wrong")->topic, Goodbye::code);
        QCOMPARE(club.join("Eve", "<b>den", "sesame").players(), (Words{"Cat", "Eve"}));
        ann->guest.leave();
        QVERIFY(reader.sees({"ann 2", "<b>Den locked playing"}));
        QVERIFY(!club.log.toLower().contains("sesame") && !club.log.contains("wrong"));
    }

    void aRoomOutlastsWhoeverOpenedItAndTakesSpectators() {
        Club club;
        Caller& ann = club.open("Ann");
        Caller& ben = club.join("Ben", "Ann");
        Caller& cat = club.come({.names = {}, .watcher = "Cat", .room = "Ann"});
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
        Club club;
        QCOMPARE(club.come({{"Ann"}})->topic, Goodbye::server);
        TestRoom room(planOf(treasure::game(), 2));
        const Visitor lost(room, {.names = {"Ann"}, .order = club.orderOf("dots", true)});
        QCOMPARE(lost.awaitEnding(), "That is a player's room, and not a server.");
    }

    void anOrderThatMakesNoSenseIsRefusedAndLeavesNothingBehind() {
        Club club;
        for (const Order& order : {Order{"chess"}, Order{.game = "tictactoe", .people = 3},
                                   Order{.game = "dots", .settings = {{"target", "-1"}}}}) {
            QVERIFY(!club.come({.names = {"Ann"}, .order = order})->ending.empty());
        }
        QVERIFY(!club.come({.names = {}, .order = club.orderOf("dots", true)})->ending.empty());
        QVERIFY(!club.come({.names = {"A", "B"}, .order = Order{"dots"}})->ending.empty());
        club.time.pass(3s);
        const ServerFigures figures = club.monitor.figures();
        QCOMPARE(figures.rooms + figures.guests + figures.links, 0);
        QCOMPARE(figures.refusals, 5);
    }

    void aBrowserKeepsItsListWhileItsConnectionIsRenewed() {
        Club club({.idle = 20s});
        Reader reader(club);
        QVERIFY(reader.sees({}));
        QVERIFY(!club.time.passUntil([&] { return !reader.listing.server().isReached; }, 30s));
        QCOMPARE(club.types.count("connected"), 2);
    }
};

const bool added = addSuite<ServerTest>();

} // namespace server_test

#include "server_test.moc"
