// How a server's rooms end: idle, by a fault, by draining and by everyone going.
#include "engine/core/game_of.h"
#include "net/core/guest/changes.h"
#include "tests/net/club.h"
#include "tests/support/suite.h"

namespace server_endings_test {

using namespace conquer;
using namespace conquer::net;
using namespace conquer::test;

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
