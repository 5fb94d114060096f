// A room whose host is killed, leaves or is cut off, in virtual time.
#include "engine/pyramid/state.h"
#include "net/core/room/inheritance.h"
#include "net/core/wire/cbor.h"
#include "tests/net/gathering.h"
#include "tests/net/visitor.h"
#include "tests/support/suite.h"

namespace succession_test {

using namespace conquer;
using namespace conquer::net;
using namespace conquer::test;

constexpr char longDots[] = "target=999 countdown=0";
const Abilities browser{false, "", "http://device-ann"};

Words handOf(const Partygoer& one) {
    Words names;
    for (const pyramid::Card& card :
         one.last.state->as<pyramid::State>().sides[one.last.lobby.seats.at(0)].pyramid) {
        names.push_back(card.face ? card.face->name : "");
    }
    return names;
}

/// Without the tick, which runs on.
std::string boardOf(const Partygoer& one) {
    auto state = one.last.game->view(*one.last.state, {});
    state.as<pyramid::State>().table.tick = 0;
    return digest(one.last.game->write(state));
}

int scoreOf(const Partygoer& one) {
    return one.last.game->scores(*one.last.state).at(one.last.lobby.seats.at(0));
}

class SuccessionTest : public QObject {
    Q_OBJECT

private slots:
    void aHostWhoIsKilledAndStartedAgainHasTheSameRoomAndTheSameCards() {
        Gathering room("pyramid", "", 2);
        QVERIFY(room.start(8s));
        room.setPlaying(false);
        room.time.pass(1s);
        const auto before =
            std::tuple(room[0].invite, handOf(room[0]), handOf(room[1]), boardOf(room[1]));
        room[0].kill();
        room.time.pass(50s);
        room[0].restart();
        QVERIFY(room.within(1s, [&] { return room.areAll(&Partygoer::isPlaying); }));
        QCOMPARE(std::tuple(room[0].invite, handOf(room[0]), handOf(room[1]), boardOf(room[1])),
                 before);
        QCOMPARE(room[1].moves, 0);
        room.setPlaying(true);
        QVERIFY(room.within(20min, [&] { return room[1].isIn(Phase::Over); }));
        room[0].session->leave();
        QVERIFY(room.within(1s, [&] { return room[0].shelf->rooms.empty(); }));
    }

    void aResultIsOnTheShelfBeforeAnyoneHearsOfIt() {
        Gathering room("tictactoe", "", 2);
        QVERIFY(room.start(0s));
        room.setPlaying(false);
        room[1].ask(Resign{});
        QVERIFY(room.within(1s, [&] { return room[0].isIn(Phase::Over); }));
        room[0].kill();
        room[0].restart();
        QVERIFY(room.within(
            2s, [&] { return room[0].isIn(Phase::Over) && room[1].isIn(Phase::Over); }));
        QCOMPARE(room[0].last.lobby.attendees.front().wins, 1);
    }

    void aHostWhoLeavesHandsOverAndForfeitsOnlyTheirOwnSeat() {
        Gathering room("dots", longDots, 3);
        QVERIFY(room.start() && room.within(2min, [&] { return scoreOf(room[2]) > 0; }));
        QCOMPARE(room[0].last.lobby.find(room[0].last.lobby.heir.value())->name, "Ben");
        const int score = scoreOf(room[2]);
        room[0].session.reset();
        QVERIFY(room.within(
            100ms, [&] { return room.isHostedBy(room[1]) && room.areAll(&Partygoer::isPlaying); }));
        QCOMPARE(room[2].table().players[0].presence, Presence::Left);
        QVERIFY(scoreOf(room[2]) >= score && room[1].last.lobby.iCameFirst());
        QVERIFY(room.within(2min, [&] { return scoreOf(room[2]) > score; }));

        Partygoer dev(room, "Dev", {true});
        dev.session->join(*parseAddress(room[2].invite), {});
        QVERIFY(room.within(1s, [&] { return dev.isPlaying(); }));
    }

    void withNoDeviceThatCanHostTheRoomCloses() {
        Gathering room("dots", longDots, {{true}, browser, browser});
        QVERIFY(!room[0].last.lobby.heir);
        room[0].session.reset();
        QVERIFY(room.within(1s, [&] { return room[2].ending == "The host has left."; }));
    }

    void guestsAreToldSoonIfTheHeirHasGoneToo() {
        Gathering room("dots", longDots, {{true}, {true}, browser});
        room[0].session.reset();
        room[1].kill();
        QVERIFY(room.within(3s, [&] { return room[2].ending == "The host has left."; }));
    }

    void aHostWhoLeavesFindsAnotherHeirIfTheirsLeavesTooOrIsSilent_data() {
        QTest::addColumn<int>("milliseconds");
        QTest::newRow("together") << 0;
        QTest::newRow("just after taking over") << 12;
        QTest::newRow("silent") << -1;
    }

    void aHostWhoLeavesFindsAnotherHeirIfTheirsLeavesTooOrIsSilent() {
        QFETCH(int, milliseconds);
        Gathering room("dots", longDots, 4);
        QVERIFY(room.start());
        room.network.separate(milliseconds < 0 ? QStringList{room[1].host} : QStringList());
        room[0].session.reset();
        room.time.pass(1ms * std::max(0, milliseconds));
        room[1].session.reset();
        QVERIFY(room.within(3s, [&] { return room.isHostedBy(room[2]) && room[3].isPlaying(); }));
    }

    void aGuestWhoWasAsleepWhenTheHostWentStillCounts() {
        Gathering room("dots", longDots, 3);
        room.network.separate({room[2].host});
        room.time.pass(5s);
        room[0].kill();
        room.network.separate({});
        QVERIFY(room.within(8s, [&] { return room.isHostedBy(room[1]); }));
    }

    void anOldHostWhoIsBackTooLateForTheirSeatHasTheirPoints() {
        Gathering room("party", "rounds=9 games=dots seconds=12 break=1 tryout=off", 3);
        QVERIFY(room.start(16s));
        const Contestant before = *room[0].last.contestant();
        room[0].kill();
        room.time.pass(70s);
        room[0].restart();
        QVERIFY(room.within(3s, [&] { return room.isHostedBy(room[1]); }));
        QCOMPARE(room[0].last.contestant()->number, before.number);
        QVERIFY(room[0].last.contestant()->points >= before.points && before.points > 0);
    }

    void leavingWhileTheRoomGathersVoidsNothing() {
        Gathering room("dots", longDots, 4);
        QVERIFY(room.start(0s));
        room[3].kill();
        room[0].session.reset();
        QVERIFY(room.within(1s, [&] { return room.isHostedBy(room[1]); }));
        room[2].session.reset();
        room.time.pass(3s);
        QVERIFY(!room[1].table().ending);
    }

    void aLobbyWhoseGuestsAllFallSilentStaysOpen() {
        Gathering room("dots", longDots, 3);
        room[1].kill();
        room[2].kill();
        room.time.pass(2min);
        QVERIFY(room[0].isIn(Phase::Gathering));
    }

    void aRemovedPlayerHearsTheirResultOnlyOnceTheHeirHasIt() {
        Gathering room("tictactoe", "", {{true}, browser, {true}});
        QVERIFY(room.start(0s));
        room.network.separate({room[2].host});
        room[0].ask(Remove{room[1].last.lobby.me()->id});
        room.time.pass(1s);
        QVERIFY(room[1].isPlaying());
        room.network.separate({});
        QVERIFY(room.within(1s, [&] { return !room[1].ending.empty(); }));
        QVERIFY(room[1].table().ending);
    }

    void theHeirIsOneThatCanBeCalledAndBestHasTheSamePages() {
        Gathering room("arena", "", {{true, "new"}, {true}, {true, "old"}, browser, {true, "new"}});
        const auto heir = [&] {
            const Attendee* found = room[0].last.lobby.find(room[0].last.lobby.heir.value_or(0));
            return found ? found->name : "";
        };
        QCOMPARE(heir(), "Eve");
        room.network.blockCallsTo(room[2].host);
        room[4].session.reset();
        QVERIFY(room.within(5s, [&] { return heir() == "Ben"; }));
    }

    void aHostWhoVanishesIsReplacedAndComesBackAsAGuest_data() {
        QTest::addColumn<bool>("isKilled");
        QTest::newRow("killed") << true;
        QTest::newRow("cut off") << false;
    }

    void aHostWhoVanishesIsReplacedAndComesBackAsAGuest() {
        QFETCH(bool, isKilled);
        Gathering room("dots", longDots, {{true}, {true}, browser, {true}});
        QVERIFY(room.start() && room.within(2min, [&] { return scoreOf(room[0]) > 0; }));
        room[0].plays = false;
        room.time.pass(1s);
        const int score = scoreOf(room[0]);
        isKilled ? room[0].kill() : room.network.separate({room[0].host});
        QVERIFY(room.within(5s, [&] {
            return room[2].moves == 1 && room[2].isPlaying() && room[3].moves == 1 &&
                   room[3].isPlaying();
        }));
        QVERIFY(isKilled || !room[0].isPlaying());
        room.time.pass(30s);
        isKilled ? room[0].restart() : room.network.separate({});
        QVERIFY(room.within(3s, [&] { return room.isHostedBy(room[1]) && room[0].isPlaying(); }));
        QCOMPARE(room[0].last.lobby.seats, std::vector{0});
        QVERIFY(scoreOf(room[0]) == score && score > 0);
        QVERIFY(room[0].shelf->rooms.empty() && !room[0].last.lobby.iLead());
    }

    void aGuestWhoIsMerelyCutOffNeverTakesTheRoom() {
        Gathering room("dots", longDots, 3);
        QVERIFY(room.start());
        room.network.separate({room[1].host});
        room.time.pass(40s);
        QVERIFY(room[0].isPlaying() && room[2].isPlaying() && !room[1].ticket.hosts);
        room.network.separate({});
        QVERIFY(room.within(5s, [&] { return room[1].isPlaying(); }));
        QCOMPARE(room[1].moves + room[2].moves, 0);
    }

    void aHostWithAMinorityPausesAndThenFollowsTheOthers() {
        Gathering room("party", "rounds=3 games=dots seconds=20 break=1 tryout=off", 5);
        QVERIFY(room.start());
        room.network.separate({room[0].host, room[4].host});
        QVERIFY(room.within(40s, [&] { return room[2].last.party->scored == 1; }));
        for (const int place : {0, 4}) {
            QVERIFY(room[place].last.reconnecting > 0 && room[place].last.party->scored == 0);
        }
        room.network.separate({});
        QVERIFY(room.within(3s, [&] { return room.isHostedBy(room[1]); }));
        QCOMPARE(room[4].last.party->scored, 1);
    }

    void aHostWhoSleepsIsReplacedAndWakesAsAGuest() {
        Gathering room("dots", longDots, 3);
        QVERIFY(room.start());
        room[0].freeze(20s);
        QVERIFY(room.within(8s, [&] { return room[2].moves == 1 && room[2].isPlaying(); }));
        QVERIFY(room[0].ticket.hosts);
        QVERIFY(room.within(20s, [&] { return room.isHostedBy(room[1]) && room[0].isPlaying(); }));
        QCOMPARE(room[0].last.lobby.seats, std::vector{0});
    }

    void aMinorityPausesEvenIfNobodyElseCouldHost_data() {
        QTest::addColumn<bool>("hasHeir");
        QTest::newRow("with the heir") << true;
        QTest::newRow("among browsers") << false;
    }

    void aMinorityPausesEvenIfNobodyElseCouldHost() {
        QFETCH(bool, hasHeir);
        Gathering room("party", "rounds=3 games=dots seconds=20 break=1 tryout=off",
                       {{true}, {hasHeir}, browser, browser, browser});
        QVERIFY(room.start());
        room.network.separate({room[0].host, room[1].host});
        room.time.pass(40s);
        for (const int place : {0, 1}) {
            QVERIFY(!room[place].isPlaying() && room[place].last.party->scored == 0);
        }
        room.network.separate({});
        QVERIFY(room.within(8s, [&] { return room.areAll(&Partygoer::isPlaying); }));
        QVERIFY(room[0].ticket.hosts && room[4].moves == 0 && room[4].last.party->scored == 0);

        // They are not waited for beyond the time for which their seats are held.
        room.network.separate({room[0].host, room[1].host});
        QVERIFY(room.within(2min, [&] { return room[1].last.party->scored == 1; }));
    }

    void ofTwoEqualHalvesTheHostsGoesOn() {
        Gathering room("dots", longDots, 4);
        QVERIFY(room.start());
        room.network.separate({room[1].host, room[2].host});
        room.time.pass(20s);
        QVERIFY(room[3].isPlaying() && !room[1].isPlaying() && !room[1].ticket.hosts);
    }

    void aHostWhoStaysInAMinorityClosesTheRoom() {
        Gathering room("dots", longDots, 3);
        QVERIFY(room.start());
        room.network.separate({room[0].host});
        QVERIFY(room.within(61s, [&] { return !room[0].ending.empty(); }));
        QCOMPARE(room[0].ending, "Most of the room's devices are out of reach.");
    }

    void guestsWhoAllLeaveAtOnceDoNotPauseTheirHost() {
        Gathering room("dots", longDots, 4);
        for (const int place : {1, 2, 3}) {
            room[place].session.reset();
        }
        room.time.pass(2min);
        QVERIFY(room[0].isIn(Phase::Gathering));
    }

    void aDuelStillWaitsForItsHost() {
        Gathering room("tictactoe", "", 2);
        QVERIFY(room.start(0s));
        room[0].kill();
        room.time.pass(55s);
        QVERIFY(room[1].last.reconnecting > 0 && room[1].moves == 0);
    }

    void aNewHostKeepsAllThatWasPublicAndEachPlayersHand() {
        Gathering room("party", "rounds=1 games=pyramid tryout=off", 4);
        QVERIFY(room.start(15s));
        room.setPlaying(false);
        room.time.pass(1s);
        std::vector<std::pair<Words, std::string>> before;
        for (const Partygoer& one : room.members) {
            before.emplace_back(handOf(one), boardOf(one));
        }
        room[0].kill();
        QVERIFY(room.within(5s, [&] { return room.isHostedBy(room[1]); }));
        room[0].restart();
        QVERIFY(room.within(1s, [&] { return room.isHostedBy(room[1]); }));
        for (int place = 0; place < 4; ++place) {
            QCOMPARE(std::pair(handOf(room[place]), boardOf(room[place])), before[place]);
        }
        room.setPlaying(true);
        QVERIFY(room.within(10min, [&] { return room[0].last.party->stage == Stage::Podium; }));
    }

    void theHeirsCopyHasNoTokenAndNoCardThatItCanRead() {
        const FastForward time;
        RoomPlan plan = *planRoom(catalog(), "pyramid", 2, {}, {});
        plan.seed = 77;
        TestRoom duel(plan);
        std::optional<SavedRoom> saved;
        duel.saveWith([&](const SavedRoom& now) { saved = now; }, 0s);
        const Visitor ann(duel, {{"Ann"}, {{"deck", "random"}}});
        const Visitor ben(duel, {{"Ben"}});
        QVERIFY(ben.reaches(Phase::Playing));
        const SavedRoom copy = copyForHeir(saved.value());
        const QByteArray bytes = toCbor(writeSavedRoom(copy));
        const std::string& token = ann.guest.token();
        Words secrets{token, sealKeyOfToken(token), "random"};
        for (const pyramid::Side& side : saved->matches.at(0).state.as<pyramid::State>().sides) {
            for (const pyramid::Card& card : side.deck) {
                secrets.push_back(card.secret->name);
            }
        }
        QVERIFY(toCbor(writeSavedRoom(*saved)).contains(secrets.back().c_str()));
        for (const std::string& secret : secrets) {
            QVERIFY2(!bytes.contains(secret.c_str()), secret.c_str());
        }
        QVERIFY(!copy.state.plan.seed);
        const std::string& sealed = copy.state.guests.front().sealed;
        QVERIFY(unseal(sealKeyOfToken(token), sealed));
        QVERIFY(!unseal(sealKeyOfToken(ben.guest.token()), sealed) &&
                !unseal(hashOfToken(token), sealed));

        const Visitor impostor(duel, {.names = {}, .token = copy.state.guests.front().token});
        QVERIFY(until([&] { return !impostor.ending.empty(); }) && !impostor.last.game);
    }

    void guestsGoOnlyToTheHeirsKey() {
        Gathering room("dots", longDots, 3);
        room[0].kill();
        room[1].kill();
        Partygoer stranger(room, "Ben", {true});
        stranger.session->host(*planRoom(catalog(), "dots", 2, {}, {}), {{"Ben"}}, std::nullopt);
        room.time.pass(30s);
        QVERIFY(room[2].moves == 0 && stranger.last.lobby.attendees.size() == 1);
    }
};

const bool added = addSuite<SuccessionTest>();

} // namespace succession_test

#include "succession_test.moc"
