// A room's state as a value: writing it, reading it back, going on from it, and its tally of wins.
#include "engine/catalog.h"
#include "engine/dots/game.h"
#include "net/core/room/room_state_format.h"
#include "net/core/wire/cbor.h"
#include "tests/net/visitor.h"
#include "tests/support/suite.h"

namespace room_state_test {

using namespace conquer;
using namespace conquer::net;
using namespace conquer::test;

RoomState readBack(const RoomState& state) {
    return readRoomState(treasure::catalogWithTreasure(), fromCbor(toCbor(writeRoomState(state))));
}

std::string refusalOf(const RoomState& state) {
    try {
        readBack(state);
        return "";
    } catch (const Malformed& fault) {
        return fault.what();
    }
}

/// Ann and Ben have played a match of Dots, which Ben has resigned.
struct AfterAMatch {
    FastForward time;
    TestRoom room{planOf(dots::game(), 2)};
    Visitor ann{room, {{"Ann"}}};
    Visitor ben{room, {{"Ben"}}};
    bool isOver =
        ben.reaches(Phase::Playing) && ben.ask(Resign{}).empty() && ann.reaches(Phase::Over);

    bool rematchAndResign(Visitor& loser) {
        return ann.ask(Again{}).empty() && ben.ask(Again{}).empty() &&
               loser.reaches(Phase::Playing) && loser.ask(Resign{}).empty() &&
               until([&] { return ann.last.lobby.round == ben.last.lobby.round; }) &&
               ann.reaches(Phase::Over) && ben.reaches(Phase::Over);
    }
};

Table wonBy(Seat winner, const Words& names) {
    Table table{.players = {}, .ending = Ended{winner, {}}};
    for (const std::string& name : names) {
        table.players.push_back({name});
    }
    return table;
}

class RoomStateTest : public QObject {
    Q_OBJECT

private slots:
    void theStateOfALivedInRoomIsWrittenAndReadBackEqual() {
        AfterAMatch evening;
        QVERIFY(evening.isOver);
        const Visitor cat(evening.room, {.names = {}, .watcher = "Cat"});
        QCOMPARE(evening.ben.ask(Choose{{{"deck", "4-the-swarm"}}}), "");
        QCOMPARE(evening.ann.ask(Arrange{.settings = {{"target", "40"}},
                                         .bot = Level::Hard,
                                         .botName = "Zoë",
                                         .code = "Otter"}),
                 "");
        evening.room.setHold(because("%1 is back.", "Ann"));

        RoomState state = evening.room.state();
        state.plan.seed = std::numeric_limits<std::uint64_t>::max();
        QCOMPARE(state.guests.size(), 3);
        QCOMPARE(state.bots(), 1);
        QCOMPARE(state.tally.groups.size(), 1);
        QVERIFY(readBack(state) == state);

        RoomState other = state;
        other.guests.back().ready = !other.guests.back().ready;
        QVERIFY(readBack(other) != state);
    }

    void anEmptyRoomOfEachGameIsWrittenAndReadBackEqual() {
        for (const Game* game : catalog()) {
            RoomPlan plan = *planRoom(*game, 1, {Level::Easy}, {});
            plan.manualClock = plan.quick = true;
            plan.name = "Kitchen";
            const RoomState state(plan, Reach::Local);
            QVERIFY2(readBack(state) == state, game->info().id.c_str());
        }
    }

    void aStateThatNoRoomCouldGoOnFromIsRefusedWithItsCause() {
        const AfterAMatch evening;
        const auto with = [&](const auto& change) {
            RoomState state = evening.room.state();
            change(state);
            return refusalOf(state);
        };
        QCOMPARE(with([](RoomState&) {}), "");
        QCOMPARE(with([](RoomState& state) { state.guests.back().id = state.guests.front().id; }),
                 "an id is not its own");
        QCOMPARE(with([](RoomState& state) { state.lastId = 1; }), "an id is not its own");
        QCOMPARE(
            with([](RoomState& state) { state.guests.back().token = state.guests.front().token; }),
            "two guests have one token");
        QCOMPARE(with([](RoomState& state) { state.plan.chosen["target"] = "many"; }),
                 "the game does not have those settings");
        QCOMPARE(with([](RoomState& state) { state.plan.people = 5; }),
                 "there are more players than seats");
        QVERIFY(with([](RoomState& state) {
                    state.guests.back().names.clear();
                }).ends_with("a guest needs a name"));
        QVERIFY_THROWS_EXCEPTION(Malformed,
                                 readRoomState({}, writeRoomState(evening.room.state())));
    }

    void aRoomGoesOnFromAStateAndItsGuestsComeBackWithTheirTokens() {
        const AfterAMatch evening;
        Room again(treasure::catalogWithTreasure(), inlineExecutor(),
                   readBack(evening.room.state()));
        const Visitor ben(again, {.names = {}, .token = evening.ben.guest.token()});
        QVERIFY(ben.reaches(Phase::Gathering));
        QCOMPARE(ben.names(), (Words{"Ann", "Ben"}));
        QVERIFY(ben.last.lobby.leader()->away > 0);

        const Visitor ann(again, {.names = {}, .token = evening.ann.guest.token()});
        QVERIFY(ann.reaches(Phase::Playing));
        QCOMPARE(ann.last.lobby.round, 2);
        QCOMPARE(ann.last.lobby.wins, (std::vector{1, 0}));
    }

    void theHostCountsTheWinsAndALatecomerIsToldTheSame() {
        AfterAMatch evening;
        QCOMPARE(evening.ann.last.lobby.wins, (std::vector{1, 0}));
        QVERIFY(evening.rematchAndResign(evening.ben) && evening.rematchAndResign(evening.ann));
        QCOMPARE(evening.ben.last.lobby.wins, (std::vector{2, 1}));

        QCOMPARE(evening.ann.ask(Again{}) + evening.ben.ask(Again{}), "");
        const Visitor cat(evening.room, {.names = {}, .watcher = "Cat"});
        QVERIFY(cat.reaches(Phase::Playing));
        QCOMPARE(cat.last.lobby.wins, (std::vector{2, 1}));
    }

    void winsFollowPlayersToOtherSeatsAndAreKeptForEachGroup() {
        Tally tally;
        tally.count(wonBy(1, {"Ann", "Ben"}));
        tally.count(wonBy(2, {"Kit", "Ann", "Kit"}));
        tally.count({.players = {{"Ann"}, {"Ben"}}, .ending = Ended{}});
        QCOMPARE(tally.winsAt(wonBy(0, {"Ben", "Ann"})), (std::vector{1, 0}));
        QCOMPARE(tally.winsAt(wonBy(0, {"Kit", "Kit", "Ann"})), (std::vector{0, 1, 0}));
        QCOMPARE(tally.winsAt(wonBy(0, {"Ann", "Cat"})), std::vector<int>());
    }

    void theGroupThatHasGoneLongestWithoutAResultMakesWay() {
        Tally tally;
        for (std::size_t group = 0; group < Tally::maxGroups; ++group) {
            tally.count(wonBy(0, {std::to_string(group)}));
        }
        tally.count(wonBy(0, {"0"}));
        tally.count(wonBy(0, {"one more"}));
        QCOMPARE(tally.groups.size(), Tally::maxGroups);
        QCOMPARE(tally.winsAt(wonBy(0, {"0"})), std::vector{2});
        QCOMPARE(tally.winsAt(wonBy(0, {"1"})), std::vector<int>());
    }
};

const bool added = addSuite<RoomStateTest>();

} // namespace room_state_test

#include "room_state_test.moc"
