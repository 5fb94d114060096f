// An ordinary room with more people than its game has seats.
#include "engine/arena/game.h"
#include "engine/dots/game.h"
#include "net/core/room/rotation.h"
#include "tests/net/visitor.h"
#include "tests/support/suite.h"

namespace rotation_test {

using namespace conquer;
using namespace conquer::net;
using namespace conquer::test;

RoomPlan lobbyFor(const Game& game) {
    RoomPlan plan = planOf(game, 2);
    plan.startsWhenFull = false;
    return plan;
}

struct FourFriends {
    FastForward time;
    TestRoom room{lobbyFor(dots::game())};
    Visitor ann{room, {{"Ann"}}};
    Visitor ben{room, {{"Ben"}}};
    Visitor cat{room, {{"Cat"}}};
    Visitor dev{room, {{"Dev"}}};
    bool isGathered = until([this] { return ann.last.game && ann.names().size() == 4; });

    /// That player resigns, and whoever has the next turn asks for it. Gives its players.
    Words afterLossOf(Visitor& loser) {
        const int round = ann.last.lobby.round;
        loser.ask(Resign{});
        for (Visitor* one : {&ann, &ben, &cat, &dev}) {
            time.pass(10ms);
            if (ann.last.lobby.round == round && !one->last.lobby.me()->benched) {
                one->ask(Again{});
            }
        }
        time.pass(10ms);
        return players();
    }

    Words players() const {
        Words names;
        for (const auto& player : ann.table().players) {
            names.push_back(player.name);
        }
        return names;
    }
};

class RotationTest : public QObject {
    Q_OBJECT

private slots:
    void aGameWithTooFewSeatsIsPlayedInTurnAndTheWinnerStays() {
        FourFriends four;
        QCOMPARE(four.ann.ask(Arrange{.game = "tictactoe"}), "");
        QCOMPARE(four.ann.ask(Start{}), "");
        QVERIFY(four.dev.reaches(Phase::Playing));
        QCOMPARE(four.players(), (Words{"Ann", "Ben"}));
        QCOMPARE(four.afterLossOf(four.ann), (Words{"Ben", "Cat"}));
        QCOMPARE(four.afterLossOf(four.cat), (Words{"Ben", "Dev"}));
        QCOMPARE(four.afterLossOf(four.ben), (Words{"Ann", "Dev"}));
    }

    void amongThoseWhoPlayedLastWhoeverSatOutLongestAgoSitsOutNext() {
        RoomState room(lobbyFor(dots::game()), Reach::Open);
        for (const int lastBenched : {0, 0, 2, 3, 4}) {
            GuestRecord& guest = room.addGuest({std::to_string(room.lastId), {"Someone"}});
            guest.lastBenched = lastBenched;
            guest.lastPlayed = lastBenched == 4 ? 3 : 4;
        }
        room.lastWinner = 1;
        QCOMPARE(benchedIn(room, false), std::vector{2});
    }

    void theTallyOutlastsChangesOfSeatsAndOfGame() {
        FourFriends four;
        QCOMPARE(four.ann.ask(Arrange{.game = "tictactoe"}), "");
        QCOMPARE(four.ann.ask(Start{}), "");
        four.afterLossOf(four.ann);
        four.afterLossOf(four.cat);
        QCOMPARE(four.ben.ask(Resign{}), "");
        QCOMPARE(four.ann.ask(Arrange{.game = "arena"}), "");
        std::vector<int> wins;
        for (const Attendee& attendee : four.ann.last.lobby.attendees) {
            wins.push_back(attendee.wins);
        }
        QCOMPARE(wins, (std::vector{0, 2, 0, 1}));
        QCOMPARE(four.ann.ask(Start{}), "");
        QCOMPARE(four.players().size(), 4);
    }

    void someoneWhoTakesTurnsIsLetIntoAFullLobby() {
        FourFriends four;
        QCOMPARE(Visitor(four.room, {{"Eve"}}).awaitEnding(), "That game is full.");
        const Visitor eve(four.room, {.names = {"Eve"}, .takesTurns = true});
        QVERIFY(eve.reaches(Phase::Gathering));
        QVERIFY(eve.last.lobby.me()->benched);
    }

    void askingForTheNextMatchDoesNotJoinThisOne() {
        const FastForward time;
        TestRoom room(lobbyFor(arena::game()));
        Visitor ann(room, {{"Ann"}});
        Visitor ben(room, {{"Ben"}});
        Visitor cat(room, {.names = {}, .watcher = "Cat"});
        QVERIFY(cat.reaches(Phase::Gathering));
        QCOMPARE(ann.ask(Start{}), "");
        QCOMPARE(cat.ask(Sit{true}), "");
        QCOMPARE(cat.table().seats(), 2);
        QCOMPARE(ben.ask(Resign{}), "");
        QCOMPARE(ann.ask(Again{}) + ben.ask(Again{}), "");
        QVERIFY(until([&] { return !cat.last.lobby.seats.empty(); }));
        QCOMPARE(cat.last.lobby.round, 2);
    }
};

const bool added = addSuite<RotationTest>();

} // namespace rotation_test

#include "rotation_test.moc"
