// One room with several matches at once.
#include "engine/bubbles/game.h"
#include "engine/dots/game.h"
#include "engine/tictactoe/game.h"
#include "tests/net/visitor.h"
#include "tests/support/brittle.h"
#include "tests/support/suite.h"

namespace parallel_matches_test {

using namespace conquer;
using namespace conquer::net;
using namespace conquer::test;

const Catalog& games() {
    static const Catalog all{&dots::game(), &tictactoe::game(), &bubbles::game(), &brittle::game()};
    return all;
}

RoomState lobbyForFour(Reach reach) {
    RoomPlan plan = planOf(dots::game(), 4);
    plan.startsWhenFull = false;
    return {plan, reach};
}

/// Four guests in a lobby. Dev is at the far end of a simulated network.
struct FourInARoom {
    explicit FourInARoom(Reach reach = Reach::Open)
        : room(games(), inlineExecutor(), lobbyForFour(reach)) {}

    FastForward time;
    Room room;
    Air air{room};
    Visitor ann{[this] { return linkTo(room); }, {{"Ann"}}, games()};
    Visitor ben{[this] { return linkTo(room); }, {{"Ben"}}, games()};
    Visitor cat{[this] { return linkTo(room); }, {{"Cat"}}, games()};
    Visitor dev{[this] { return air.dial(); }, {{"Dev"}}, games()};
    bool isGathered = until([this] { return dev.names().size() == 4; });

    /// Gives the refusal, or nothing once the players have heard of the match.
    std::string start(const Game& game, const std::vector<Visitor*>& players,
                      const std::vector<Level>& bots = {}) {
        const std::string_view settings = game.info().realTime ? "countdown=0" : "";
        MatchPlan plan{&game,
                       *resolve(game.info().matchSettings(), settingsOf(settings)),
                       {},
                       bots,
                       Words(bots.size(), "Bot")};
        for (const Visitor* player : players) {
            plan.guests.push_back(player->last.lobby.me()->id);
        }
        const Refusal refusal = room.startMatch(plan);
        time.pass(50ms);
        return refusal ? spell(*refusal) : "";
    }
};

/// In tic-tac-toe, whoever is to move first wins along the top row. Gives the winner.
const Visitor* playToAWin(Visitor& one, Visitor& other) {
    const bool opens = one.last.game->turn(*one.last.state) == one.last.lobby.seats.front();
    std::array players{opens ? &one : &other, opens ? &other : &one};
    for (const char* move : {"mark 0 0", "mark 0 1", "mark 1 0", "mark 1 1", "mark 2 0"}) {
        if (!players.front()->type(move).empty()) {
            return nullptr;
        }
        std::swap(players.front(), players.back());
    }
    return one.reaches(Phase::Over) && other.reaches(Phase::Over) ? players.back() : nullptr;
}

class ParallelMatchesTest : public QObject {
    Q_OBJECT

private slots:
    void twoMatchesOfDifferentGamesRunAtOnceAndEachPlayerHearsOnlyOfTheirOwn() {
        FourInARoom four;
        QCOMPARE(four.start(tictactoe::game(), {&four.ann, &four.ben}), "");
        QCOMPARE(four.cat.last.lobby.phase, Phase::Gathering);
        QCOMPARE(four.start(dots::game(), {&four.cat, &four.dev}), "");
        QCOMPARE(four.ann.last.lobby.game, "tictactoe");
        QCOMPARE(four.dev.last.lobby.game, "dots");
        QVERIFY(four.ann.last.lobby.settings != four.dev.last.lobby.settings);
        QCOMPARE(four.dev.table().nameOf(0), "Cat");
        QCOMPARE(four.dev.last.lobby.seats, std::vector{1});

        QCOMPARE(four.dev.type("down 0 0"), "");
        const std::size_t heardOfDots = four.dev.entries.size();
        const Visitor* const winner = playToAWin(four.ann, four.ben);
        QVERIFY(winner);
        QCOMPARE(four.ann.table().ending->winner, winner->last.lobby.seats.front());
        QCOMPARE(four.dev.entries.size(), heardOfDots);
        QCOMPARE(four.dev.last.lobby.phase, Phase::Playing);
        QCOMPARE(four.cat.type("down 1 1"), "");
        four.time.pass(1s);
        QCOMPARE(four.dev.digest(), four.cat.digest());
        QCOMPARE(four.ann.drifts + four.ben.drifts + four.cat.drifts + four.dev.drifts, 0);
    }

    void anAbsencePausesOnlyThatPlayersMatch() {
        FourInARoom four;
        QCOMPARE(four.start(dots::game(), {&four.ann, &four.ben}), "");
        QCOMPARE(four.start(dots::game(), {&four.cat, &four.dev}), "");
        four.air.weather.isDown = true;
        QVERIFY(until([&] { return four.cat.last.lobby.paused; }));
        QCOMPARE(four.cat.type("down 0 0"), "The match is paused.");
        QVERIFY(!four.ann.last.lobby.paused);
        QCOMPARE(four.ann.type("down 0 0"), "");
        four.air.weather.isDown = false;
        QVERIFY(until([&] { return !four.cat.last.lobby.paused; }));
        QCOMPARE(four.cat.type("down 0 0"), "");
    }

    void playersWhoHaveFinishedStartAnotherWhileTheRestPlayOn() {
        FourInARoom four;
        QCOMPARE(four.start(tictactoe::game(), {&four.ann, &four.ben}), "");
        QCOMPARE(four.start(tictactoe::game(), {&four.cat, &four.dev}), "");
        QCOMPARE(four.start(dots::game(), {&four.ann, &four.cat}), "The match is not over yet.");
        QVERIFY(playToAWin(four.ann, four.ben));
        QCOMPARE(four.start(tictactoe::game(), {&four.ann}),
                 "Tic-tac-toe is for 2 players, not 1.");
        QCOMPARE(four.start(dots::game(), {&four.ben, &four.ann}), "");
        QCOMPARE(four.ann.last.lobby.game, "dots");
        QCOMPARE(four.ann.last.lobby.seats, std::vector{1});
        QVERIFY(playToAWin(four.cat, four.dev));
        QCOMPARE(four.room.state().matchesStarted, 3);
        QCOMPARE(four.room.state().tally.groups.size(), 2);
    }

    void aLatecomerWatchesTheOldestMatchWhoseGameItHas() {
        FourInARoom four;
        QCOMPARE(four.start(tictactoe::game(), {&four.ann, &four.ben}), "");
        QCOMPARE(four.start(dots::game(), {&four.cat, &four.dev}), "");
        const Catalog onlyDots{&dots::game()};
        const Visitor eve([&] { return linkTo(four.room); }, {.names = {}}, onlyDots);
        QVERIFY(eve.reaches(Phase::Playing));
        QCOMPARE(eve.table().nameOf(0), "Cat");
    }

    void theEndOfASideMatchStartsNothingForThoseInTheLobby() {
        FourInARoom four;
        QCOMPARE(four.start(tictactoe::game(), {&four.ann, &four.ben}), "");
        four.ann.guest.leave();
        four.ben.guest.leave();
        four.time.pass(1s);
        QCOMPARE(four.cat.names(), (Words{"Cat", "Dev"}));
        QCOMPARE(four.cat.last.lobby.phase, Phase::Gathering);
    }

    void aMoveThatWaitsForItsTickIsAnsweredWhenAResignationEndsTheMatch() {
        FourInARoom four;
        QCOMPARE(four.start(bubbles::game(), {&four.ann, &four.ben}), "");
        Act ahead = four.ann.last.commandFor(actionOf(bubbles::game(), "shoot 0"));
        ahead.stamp = *ahead.stamp + (maxLead / 2);
        four.ann.post(ahead);
        four.time.pass(10ms);
        QVERIFY(four.ann.answers.empty());
        QCOMPARE(four.ben.ask(Resign{}), "");
        QVERIFY(four.ann.reaches(Phase::Over));
        QCOMPARE(spell(*four.ann.answers.at(four.ann.lastId).refusal), "The match is over.");
    }

    void aFaultInOneMatchLeavesTheOtherRunning_data() {
        QTest::addColumn<QString>("where");
        QTest::newRow("in a move") << "snapped";
        QTest::newRow("as time passes") << "burnt down";
        QTest::newRow("in a bot") << "lost in thought";
        QTest::newRow("in a hint") << "no idea";
    }

    void aFaultInOneMatchLeavesTheOtherRunning() {
        QFETCH(const QString, where);
        const bool isHint = where == "no idea";
        FourInARoom four{isHint ? Reach::Local : Reach::Open};
        QStringList failures;
        connect(&four.room.events(), &RoomEvents::matchFailed, this,
                [&](int /*round*/, const QString& what) { failures.append(what); });
        QCOMPARE(four.start(tictactoe::game(), {&four.ann, &four.ben}), "");

        QTest::ignoreMessage(QtCriticalMsg, QRegularExpression("A match was stopped by a fault"));
        if (where == "lost in thought") {
            QCOMPARE(four.start(brittle::game(), {&four.cat}, {Level::Easy}), "");
        } else {
            QCOMPARE(four.start(brittle::game(), {&four.cat, &four.dev}), "");
        }
        if (where == "snapped") {
            QCOMPARE(four.cat.ask(Act{toValue(brittle::Action(brittle::Snap{}))}),
                     "Something went wrong in this match, and it had to stop.");
        } else if (where == "burnt down") {
            QCOMPARE(four.cat.ask(Act{toValue(brittle::Action(brittle::Lit{}))}), "");
        } else if (isHint) {
            QCOMPARE(four.cat.ask(Hint{}), "The match is over.");
        }
        QVERIFY(until([&] { return !failures.isEmpty(); }));
        QCOMPARE(failures, QStringList{where});
        QVERIFY(four.cat.reaches(Phase::Gathering) && four.dev.reaches(Phase::Gathering));
        QCOMPARE(four.cat.ending + four.dev.ending, "");

        QVERIFY(playToAWin(four.ann, four.ben));
        QCOMPARE(four.start(tictactoe::game(), {&four.cat, &four.dev}), "");
        QVERIFY(playToAWin(four.cat, four.dev));
    }
};

const bool added = addSuite<ParallelMatchesTest>();

} // namespace parallel_matches_test

#include "parallel_matches_test.moc"
