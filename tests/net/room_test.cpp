// The rules of a room and its match, in virtual time.
#include "engine/dots/game.h"
#include "tests/net/visitor.h"
#include "tests/support/suite.h"

namespace room_test {

using namespace conquer;
using namespace conquer::net;
using test::planOf;
using test::TestRoom;
using test::until;
using test::Visitor;

/// Passes packets on, but lets a test change the news.
class MeddlingLink final : public Link {
public:
    MeddlingLink(std::unique_ptr<Link> real, const std::function<void(News&)>& meddle)
        : _real(std::move(real)) {
        connect(_real.get(), &Link::received, this,
                [this, meddle](const QByteArray& packet, Lane lane) {
                    std::optional<Message> message =
                        packet.size() > 9 ? decode(packet.mid(9)) : std::nullopt;
                    if (message && std::holds_alternative<News>(*message)) {
                        meddle(std::get<News>(*message));
                    }
                    emit received(message ? packet.left(9) + encode(*message) : packet, lane);
                });
    }
    void send(const QByteArray& packet, Lane lane) override { _real->send(packet, lane); }
    bool isRemote() const override { return false; }

private:
    std::unique_ptr<Link> _real;
};

class RoomTest : public QObject {
    Q_OBJECT

    std::optional<test::FastForward> _time;

private slots:
    void init() { _time.emplace(); }
    void cleanup() { _time.reset(); }

    void peopleSitInOrderOfArrivalThenBotsAndAFullRoomSaysSo() {
        TestRoom room(planOf(dots::game(), 3, "", {Level::Easy}));
        Visitor ann(room, {{"Ann"}});
        Visitor fickle(room, {{"Fickle"}});
        Visitor unnamed(room, {{""}});
        QVERIFY(ann.reaches(Phase::Playing) && unnamed.reaches(Phase::Playing));
        QCOMPARE(unnamed.last.lobby.seats, std::vector{2});
        QCOMPARE(ann.table().nameOf(2), "Player 3");
        QCOMPARE(ann.table().nameOf(3), "Easy bot");
        Visitor late(room, {{"Late"}});
        QVERIFY(until([&] { return late.ending == "That game is full."; }));
    }

    void aSeatLeftBeforeTheStartIsFreeAgain() {
        TestRoom room(planOf(dots::game(), 3));
        Visitor ann(room, {{"Ann"}});
        Visitor ben(room, {{"Ben"}});
        QVERIFY(until([&] { return ann.last.lobby.vacancies == 1; }));
        ben.guest.leave();
        QVERIFY(until([&] { return ann.last.lobby.vacancies == 2; }));
        QCOMPARE(ann.ask(Resign{}), "The match has not begun yet.");
    }

    void nobodyActsDuringTheCountdownOrForAnotherSeat() {
        TestRoom room(planOf(dots::game(), 2, "countdown=2"));
        Visitor ann(room, {{"Ann"}});
        Visitor ben(room, {{"Ben"}});
        Visitor watcher(room, {});
        QVERIFY(ann.reaches(Phase::Countdown));
        QCOMPARE(ann.type("down 0 0"), "The match has not begun yet.");
        QVERIFY(ann.reaches(Phase::Playing) && watcher.reaches(Phase::Playing));
        QCOMPARE(ann.type("down 0 0", 1), "Seat 1 is not yours.");
        QCOMPARE(ann.ask(Resign{}, 1), "Seat 1 is not yours.");
        QCOMPARE(watcher.type("down 0 0"), "You are only watching.");
        QCOMPARE(ann.type("down 9 9"), "There is no dot at 9 9.");
        QCOMPARE(ann.type("down 0 0"), "");
    }

    void onlyALocalMatchPausesHintsOrUndoes() {
        TestRoom shared(planOf(treasure::game(), 1));
        Visitor guest(shared, {{"Ann"}});
        QVERIFY(guest.reaches(Phase::Playing));
        for (const Command& command : {Command(Pause{}), Command(Hint{}), Command(Undo{})}) {
            QVERIFY(guest.ask(command).find("on one device") != std::string::npos);
        }

        RoomPlan plan = planOf(treasure::game(), 1);
        plan.manualClock = true;
        TestRoom local(plan, Reach::Local);
        Visitor ann(local, {{"Ann"}});
        QVERIFY(ann.reaches(Phase::Playing));
        QCOMPARE(ann.ask(Hint{}), "");
        QCOMPARE(ann.type(*ann.answers[ann.lastId].hint), "");
        QCOMPARE(ann.ask(Wait{10}), "");
        QCOMPARE(ann.ask(Pause{true}), "");
        QCOMPARE(ann.type("run 0"), "The match is paused.");
        QCOMPARE(ann.ask(Wait{10}), "");
        QCOMPARE(ann.runner(0).x, 10);
        QCOMPARE(ann.ask(Pause{false}), "");
        QCOMPARE(ann.ask(Undo{}), "");
        QCOMPARE(ann.runner(0).x, 0);
    }

    void aRematchWaitsForEveryoneAndDealsAFreshBoard() {
        TestRoom room(planOf(dots::game(), 2));
        Visitor ann(room, {{"Ann"}});
        Visitor ben(room, {{"Ben"}});
        QVERIFY(ann.reaches(Phase::Playing) && ben.reaches(Phase::Playing));
        const std::string first = ann.digest();
        QCOMPARE(ann.ask(Again{}), "The match is not over yet.");
        QCOMPARE(ben.ask(Resign{}), "");
        QCOMPARE(ann.ask(Again{}), "");
        QCOMPARE(ann.last.lobby.phase, Phase::Over);
        QCOMPARE(ben.ask(Again{}), "");
        QVERIFY(ann.reaches(Phase::Playing));
        QCOMPARE(ann.digest(), ben.digest());
        QVERIFY(ann.digest() != first);
    }

    void someoneNewCanTakeTheSeatOfAnOpponentWhoLeft() {
        TestRoom room(planOf(dots::game(), 2));
        Visitor ann(room, {{"Ann"}});
        Visitor ben(room, {{"Ben"}});
        QVERIFY(ben.reaches(Phase::Playing));
        ben.guest.leave();
        QVERIFY(ann.reaches(Phase::Over));
        QCOMPARE(spell(ann.table().ending->why), "Ben left the match.");
        Visitor cat(room, {{"Cat"}});
        QVERIFY(cat.reaches(Phase::Gathering));
        QCOMPARE(ann.ask(Again{}), "");
        QVERIFY(cat.reaches(Phase::Playing));
    }

    void secretsReachOnlyTheirSeatAlsoInALateJoinersSnapshot() {
        TestRoom room(planOf(treasure::game(), 1));
        Visitor ann(room, {{"Ann"}, {{"charm", "42"}}});
        QVERIFY(ann.reaches(Phase::Playing));
        QCOMPARE(ann.type("run 1"), "");
        Visitor ben(room, {{"Ben"}});
        QVERIFY(ben.reaches(Phase::Playing));
        QCOMPARE(ann.ask(Sync{}), "");
        QVERIFY(ann.runner(0).spot && ann.runner(0).charm == 42 && !ann.runner(1).spot);
        QVERIFY(ben.runner(1).spot && !ben.runner(0).spot && ben.runner(0).charm == 0);

        Visitor cheat(room, {{"Cat"}, {{"charm", "100"}}});
        QVERIFY(until([&] { return cheat.ending.starts_with("charm must be"); }));
    }

    void whileAnythingMovesTheHostAnnouncesItsTickAndAllCopiesAgree() {
        TestRoom room(planOf(treasure::game(), 1, "", {Level::Hard}));
        Visitor ann(room, {{"Ann"}});
        QVERIFY(ann.reaches(Phase::Playing));
        QCOMPARE(ann.type("run 1"), "");
        QVERIFY(until([&] { return ann.runner(0).x > 0 && ann.last.events.empty(); }));
        Visitor watcher(room, {});
        QVERIFY(ann.reaches(Phase::Over) && watcher.reaches(Phase::Over));
        QCOMPARE(watcher.digest(), ann.digest());
        QCOMPARE(ann.drifts + watcher.drifts, 0);
    }

    void aGestureIsFilteredRelayedAndNeverLogged() {
        TestRoom room(planOf(treasure::game(), 2));
        Visitor ann(room, {{"Ann"}});
        Visitor ben(room, {{"Ben"}});
        QVERIFY(ann.reaches(Phase::Playing));
        std::string seen;
        connect(&ben.guest, &Guest::gestured, this, [&](int seat, const Action& gesture) {
            seen = std::to_string(seat) + " " + treasure::game().spell(gesture);
        });
        QCOMPARE(ann.type("point 5"), "");
        QVERIFY(ann.last.events.empty());
        QVERIFY(until([&] { return seen == "0 point 0"; }));
    }

    void aCopyThatHasDriftedIsCaughtAndMended() {
        TestRoom room(planOf(treasure::game(), 1));
        const auto loseTheBurial = [](News& news) {
            news.entries.resize(news.entries.size() == 2 ? 1 : news.entries.size());
        };
        Visitor ann(
            [&] { return std::make_unique<MeddlingLink>(test::linkTo(room), loseTheBurial); },
            {{"Ann"}});
        QVERIFY(ann.reaches(Phase::Playing) && !ann.runner(0).spot);
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("differs from the host's"));
        for (int move = 0; move < 40; ++move) {
            QCOMPARE(ann.type("run 0"), "");
        }
        QCOMPARE(ann.drifts, 1);
        QVERIFY(ann.runner(0).spot);
    }

    void otherRulesSayWhoMustUpdate() {
        TestRoom room(planOf(dots::game(), 2));
        const auto newer = [](News& news) { ++news.lobby.value().rulesVersion; };
        Visitor ann([&] { return std::make_unique<MeddlingLink>(test::linkTo(room), newer); },
                    {{"Ann"}});
        QVERIFY(until([&] { return ann.ending.starts_with("Your copy of Conquer is too old"); }));
    }
};

const bool added = test::addSuite<RoomTest>();

} // namespace room_test

#include "room_test.moc"
