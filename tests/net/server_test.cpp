// A server's queue, rooms and limits, in virtual time.
#include "engine/catalog.h"
#include "engine/core/game_of.h"
#include "net/discovery/browser.h"
#include "net/room/changes.h"
#include "net/server/server.h"
#include "tests/net/visitor.h"
#include "tests/support/suite.h"

#include <QJsonDocument>

using namespace conquer;
using namespace conquer::net;
using namespace conquer::test;

namespace {

/// A game with bugs: one in a move, one that time sets off, and one in its bot.
namespace brittle {

struct State {
    Table table;
    bool isLit = false;
    void check() const {}
    static void fields(auto& self, auto& field) {
        field(1, "table", self.table);
        field(2, "isLit", self.isLit);
    }
};
struct Began {
    static constexpr Word kind{10, "began"};
    Words names;
    static void fields(auto& self, auto& field) { field(1, "names", self.names); }
};
struct Lit : NoFields {
    static constexpr Word kind{11, "lit"};
};
struct Snap : NoFields {
    static constexpr Word kind{1, "snap"};
};
using Action = std::variant<Snap, Lit>;
using Event = EventOf<Began, Lit>;
using Events = std::vector<Event>;

const Game& game() {
    static const GameOf<State, Action, Event> brittle({
        .info = {.id = "brittle", .title = "Brittle", .maxSeats = 2},
        .start = [](const Setup& setup,
                    Random&) { return Event{Began{Words(setup.entrants.size(), "Kit")}}; },
        .decide = [](const State&, Seat, const Action& action, Random&) -> Result<Events> {
            if (std::holds_alternative<Snap>(action)) {
                throw std::logic_error("snapped");
            }
            return Events{Lit{}};
        },
        .due =
            [](const State& state, Random&) {
                if (state.isLit && state.table.tick >= 10 * ticksPerSecond) {
                    throw std::out_of_range("burnt down");
                }
                return Events{};
            },
        .nextDue =
            [](const State& state) {
                return state.isLit ? std::optional(10 * ticksPerSecond) : std::nullopt;
            },
        .apply =
            [](State& state, const Event& event) {
                state.isLit = std::holds_alternative<Lit>(event);
                if (const auto* began = std::get_if<Began>(&event)) {
                    state.table.players.resize(began->names.size());
                }
            },
        .scores = [](const State& state) { return std::vector<int>(state.table.players.size()); },
        .think = [](const State&, Seat, Level, Random&) -> PlanOf<Action> {
            throw std::logic_error("lost in thought");
        },
    });
    return brittle;
}

} // namespace brittle

const Catalog& games() {
    static const Catalog all = [] {
        Catalog list = catalog();
        list.push_back(&brittle::game());
        return list;
    }();
    return all;
}

struct Caller {
    Caller(Server& server, const KeyPair& identity, const Party& party, const QString& origin)
        : air([&server](std::unique_ptr<Link> link) { server.admit(std::move(link)); }, identity),
          visitor(
              [this, origin] {
                  air.origin = origin;
                  return air.dial();
              },
              party, games()) {}

    Visitor* operator->() { return &visitor; }
    bool isWaiting() const { return visitor.ending.empty() && visitor.last.lobby.quick; }
    Words players() const {
        Words names;
        if (visitor.reaches(Phase::Playing)) {
            for (const Player& player : visitor.table().players) {
                names.push_back(player.name);
            }
        }
        return names;
    }

    Air air;
    Visitor visitor;
};

struct Club {
    explicit Club(ServerLimits limits = {}) : server(games(), "Club", identity, limits) {
        QObject::connect(&server, &Server::noted,
                         [this](const QString& type, const QJsonObject& facts) {
                             types.append(type);
                             log += QJsonDocument(facts).toJson();
                         });
        QObject::connect(&server, &Server::drained, [this] { isDrained = true; });
    }

    /// Returns once the server has let them in or sent them away, and has paired whom it can.
    Caller& come(const Party& party, const QString& origin = "192.0.2.2") {
        Caller& caller = callers.emplace_back(server, identity, party, origin);
        time.passUntil([&] { return caller->last.game || !caller->ending.empty(); });
        time.pass(50ms);
        return caller;
    }
    static Order orderOf(const std::string& game, bool quick) {
        const bool counts = (*findGame(games(), game))->info().realTime;
        return {.game = game,
                .quick = quick,
                .settings = choicesFrom(settingsOf(counts ? "countdown=0" : "")),
                .startsWhenFull = true};
    }
    Caller& queue(const std::string& name, const std::string& game = "tictactoe") {
        return come({.names = {name}, .order = orderOf(game, true)});
    }
    Caller& open(const std::string& name, const std::string& room = "",
                 const std::string& code = "", const std::string& game = "tictactoe") {
        return come({.names = {name}, .code = code, .room = room, .order = orderOf(game, false)});
    }
    Caller& join(const std::string& name, const std::string& room, const std::string& code = "") {
        return come({.names = {name}, .code = code, .room = room});
    }

    FastForward time;
    KeyPair identity = KeyPair::generate();
    QStringList types;
    QByteArray log;
    bool isDrained = false;
    Server server;
    std::list<Caller> callers;
};

struct Reader {
    explicit Reader(Club& club)
        : air([&club](std::unique_ptr<Link> link) { club.server.admit(std::move(link)); },
              club.identity),
          browser(games(), {"club"}, [] {}, [this](const Address&) { return air.dial(); }) {}

    Words rooms() const {
        Words names;
        for (const Sighting& room : browser.rooms()) {
            names.push_back(room.advert.room + (room.advert.locked ? " locked" : "") +
                            (room.advert.playing ? " playing" : ""));
        }
        return names;
    }
    bool sees(const Words& names) const {
        return until([&] { return browser.server().isReached && rooms() == names; });
    }

    Air air;
    Browser browser;
};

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
        const Game& pyramid = **findGame(games(), "pyramid");
        const auto bring = [&](const std::string& deck) -> Caller& {
            return club.come({.names = {"Kit"},
                              .settings = {{"deck", deck}},
                              .order = Club::orderOf("pyramid", true)});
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
        QCOMPARE(reader.browser.server().name, "Club");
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
        const Visitor lost(room, {.names = {"Ann"}, .order = Club::orderOf("dots", true)});
        QCOMPARE(lost.awaitEnding(), "That is a player's room, and not a server.");
    }

    void anOrderThatMakesNoSenseIsRefusedAndLeavesNothingBehind() {
        Club club;
        for (const Order& order : {Order{"chess"}, Order{.game = "tictactoe", .people = 3},
                                   Order{.game = "dots", .settings = {{"target", "-1"}}}}) {
            QVERIFY(!club.come({.names = {"Ann"}, .order = order})->ending.empty());
        }
        QVERIFY(!club.come({.names = {}, .order = Club::orderOf("dots", true)})->ending.empty());
        QVERIFY(!club.come({.names = {"A", "B"}, .order = Order{"dots"}})->ending.empty());
        club.time.pass(3s);
        const ServerFigures figures = club.server.figures();
        QCOMPARE(figures.rooms + figures.guests + figures.links, 0);
        QCOMPARE(figures.refusals, 5);
    }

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
        QVERIFY(spell(*reader.browser.server().problem).starts_with("Server full"));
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
        const Party party{.names = {"Dev"}, .room = "nowhere"};
        for (int tries = 0; tries < 4; ++tries) {
            QVERIFY(club.come(party, "192.0.2.3")->ending.starts_with("The server has no room"));
        }
        QVERIFY(club.come(party, "192.0.2.3")->ending.starts_with("Kit has too many"));
        QVERIFY(club.come(party, "192.0.2.4")->ending.starts_with("The server has no room"));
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
        const Party party{.names = {"Dev"}, .room = "nowhere"};
        for (int tries = 0; tries < 3; ++tries) {
            club.come(party);
        }
        Caller& last = club.callers.emplace_back(club.server, club.identity, party, "192.0.2.2");
        Caller& extra = club.callers.emplace_back(club.server, club.identity, party, "192.0.2.2");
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

    void aBrowserKeepsItsListWhileItsConnectionIsRenewed() {
        Club club({.idle = 20s});
        Reader reader(club);
        QVERIFY(reader.sees({}));
        QVERIFY(!club.time.passUntil([&] { return !reader.browser.server().isReached; }, 30s));
        QCOMPARE(club.types.count("connected"), 2);
    }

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
        Club club;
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
        QVERIFY(eventually([&] { return club.server.figures().faults == 3; }));
        QCOMPARE(watched->awaitEnding(), sorry);
        QCOMPARE(club.server.figures().rooms, 1);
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
        QCOMPARE(club.server.figures().matchesStarted, 1);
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
        const ServerFigures figures = club.server.figures();
        QCOMPARE(figures.rooms + figures.guests + figures.links + figures.matches, 0);
        QCOMPARE(club.server.children(), QObjectList());
        QCOMPARE(club.types.count("left"), club.types.count("connected"));
        QCOMPARE(club.types.count("over"), 4);
    }
};

const bool added = addSuite<ServerTest>();

} // namespace

#include "server_test.moc"
