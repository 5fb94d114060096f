// A party in a room, in virtual time: its rounds, who comes and goes, its leader and its big
// screen.
#include "app/store/party_recorder.h"
#include "engine/catalog.h"
#include "engine/core/bot.h"
#include "engine/pyramid/state.h"
#include "engine/tictactoe/game.h"
#include "net/core/room/room_state_format.h"
#include "net/core/wire/cbor.h"
#include "tests/net/visitor.h"
#include "tests/support/suite.h"

namespace party_room_test {

using namespace conquer;
using namespace conquer::net;
using namespace conquer::test;

/// A guest who plays every match that they have a seat in, while they are awake.
struct Player : Visitor {
    using Visitor::Visitor;

    bool isAwake = true;

    const PartyNews& party() const { return *last.party; }
    const Contestant& me() const { return *last.contestant(); }
    bool isSeated() const { return last.isRunning() && !last.lobby.seats.empty(); }

private:
    void move() {
        _pace.ringIn(400ms);
        if (!isAwake || !isSeated() || (lastId > 0 && !answers.contains(lastId))) {
            return;
        }
        State state = *last.state;
        last.game->passTime(state, last.hostTick());
        if (std::exchange(_round, last.lobby.round) != last.lobby.round) {
            _bot.emplace(*last.game, last.lobby.seats.front(), Level::Easy,
                         Seed::fromNumber(_round, me().number), BotRunner());
        }
        _bot->notice();
        if (const std::optional<Action> action = _bot->next(state)) {
            post(last.commandFor(*action));
        }
    }

    std::optional<Bot> _bot;
    int _round = 0;
    Alarm _pace{[this] { move(); }};
    bool _isPaced = (_pace.ringIn(400ms), true);
};

RoomPlan partyOf(std::string_view settings) {
    RoomPlan plan = *planRoom(catalog(), partyId, 2, {}, settingsOf(settings));
    plan.startsWhenFull = false;
    plan.seed = 1;
    return plan;
}

/// Ann, Ben and Cat in a party's lobby. Cat is at the far end of a simulated network.
struct Evening {
    explicit Evening(std::string_view settings) : room(partyOf(settings)) {}

    FastForward time;
    TestRoom room;
    Air air{room};
    Player ann{room, {{"Ann"}}};
    Player ben{room, {{"Ben"}}};
    Player cat{air, {{"Cat"}}};
    bool isGathered = until([this] { return cat.last.game && cat.names().size() == 3; });

    [[nodiscard]] bool reaches(Stage stage, int round) const {
        return until([&] {
            return std::ranges::all_of(std::array{&ann, &ben}, [&](const Player* player) {
                return player->party().stage == stage && player->party().round == round;
            });
        });
    }

    [[nodiscard]] bool start() {
        return ann.ask(Start{}).empty() && reaches(Stage::Round, 1) && cat.reaches(Phase::Playing);
    }
};

class PartyRoomTest : public QObject {
    Q_OBJECT

private slots:
    void everyonePlaysEveryRoundOfEveryGameAndOneOfThemWins() {
        Evening night("rounds=5 seconds=12 break=1 tryout=off");
        QCOMPARE(night.ben.ask(Start{}), "Only the host can do that.");
        QCOMPARE(night.ann.ask(Start{}), "");
        for (int round = 1; round <= 5; ++round) {
            QVERIFY(night.reaches(Stage::Round, round));
            for (const Player* player : {&night.ann, &night.ben, &night.cat}) {
                QVERIFY(until([&] { return player->isSeated(); }));
                QCOMPARE(player->last.lobby.game, player->party().schedule.at(round - 1));
            }
        }
        QVERIFY(night.reaches(Stage::Podium, 5));
        night.time.pass(1s);
        const std::vector<Contestant>& standings = night.cat.party().standings;
        QVERIFY(standings == night.ann.party().standings);
        QVERIFY(standings[0].points > standings[1].points);
        QVERIFY(std::ranges::all_of(standings,
                                    [](const Contestant& one) { return one.award.has_value(); }));
        QCOMPARE(night.ann.drifts + night.ben.drifts + night.cat.drifts, 0);

        QCOMPARE(night.ann.ask(Start{}), "");
        QCOMPARE(night.ann.party().round, 1);
        QCOMPARE(night.ann.party().standings.front().points, 0);
    }

    void onlyAGamesFirstRoundHasATryOutOfTenSecondsThatCountsForNothing() {
        Evening night("rounds=2 games=dots seconds=12 break=1");
        QCOMPARE(night.ann.ask(Start{}), "");
        QVERIFY(night.reaches(Stage::TryOut, 1) && night.ben.reaches(Phase::Over));
        QCOMPARE(night.ben.table().tick, 10 * ticksPerSecond);
        QVERIFY(night.reaches(Stage::Round, 1));
        QCOMPARE(night.ben.party().standings.front().points, 0);
        QVERIFY(night.reaches(Stage::Break, 2));
        QVERIFY(until([&] { return night.ben.party().stage != Stage::Break; }));
        QCOMPARE(night.ben.party().stage, Stage::Round);
    }

    void aShortGameIsRepeatedUntilTheBell() {
        Evening night("rounds=2 games=tictactoe seconds=150 break=1 tryout=off");
        QVERIFY(night.start());
        const Duration began = timeNow();
        QVERIFY(night.reaches(Stage::Break, 2));
        QVERIFY(night.room.state().matchesStarted > 4);
        QVERIFY(timeNow() - began > 125s && timeNow() - began < 154s);
    }

    void whoeverFinishesFirstWatchesAnotherTable() {
        Evening night("rounds=2 games=pyramid seconds=24 tryout=off");
        QVERIFY(night.start());
        Player& early = *std::ranges::max(std::array{&night.ann, &night.ben}, {},
                                          [](const Player* one) { return one->me().table; });
        const int own = early.last.lobby.round;
        QCOMPARE(early.ask(Resign{}), "");
        QVERIFY(until([&] { return early.last.lobby.round != own; }));
        QCOMPARE(early.party().stage, Stage::Round);
        QVERIFY(early.last.isRunning() && early.last.lobby.seats.empty());
    }

    void aLatecomerWatchesAndThenPlaysFromTheNextRoundWithMiddlingPoints() {
        Evening night("rounds=3 games=dots seconds=12 break=1 tryout=off");
        QVERIFY(night.start() && night.reaches(Stage::Round, 2));
        const int middle = night.ann.party().standings[1].points;
        const Player dev(night.room, {{"Dev"}});
        QVERIFY(dev.reaches(Phase::Playing));
        QVERIFY(!dev.isSeated());
        QCOMPARE(dev.me().points, middle);
        QVERIFY(until([&] { return dev.isSeated(); }));
        QCOMPARE(dev.party().round, 3);
    }

    void someoneIdleHoldsNobodyUpAndScoresNothingUntilTheyAreBack() {
        Evening night("rounds=3 games=dots seconds=40 break=1 tryout=off");
        night.ben.isAwake = false;
        QVERIFY(night.start());
        QVERIFY(until([&] { return night.ben.me().hasStandIn; }));
        QCOMPARE(night.ben.party().round, 1);
        QVERIFY(night.reaches(Stage::Round, 2));
        QCOMPARE(night.ben.me().points, 0);
        QVERIFY(night.ben.me().docked >= 2);
        QVERIFY(!night.ann.me().docked);

        QVERIFY(night.ben.reaches(Phase::Countdown));
        night.ben.isAwake = true;
        QCOMPARE(night.ben.ask(Back{}), "");
        QVERIFY(!night.ben.me().hasStandIn);
        QVERIFY(night.reaches(Stage::Break, 3));
        QVERIFY(night.ben.me().points > 0);
    }

    void sayingThatOneIsThereWithoutMovingStallsNothingAndScoresNothing() {
        Evening night("rounds=2 games=tictactoe seconds=40 tryout=off");
        night.ben.isAwake = false;
        QVERIFY(night.start());
        for (int nudge = 0; night.ben.party().stage == Stage::Round; ++nudge) {
            const Update& last = night.ben.last;
            const Action mark = actionOf(tictactoe::game(), "mark 1 1");
            const bool isIllegal = night.ben.isSeated() &&
                                   !last.game->predict(*last.state, last.lobby.seats.front(), mark);
            night.ben.post(nudge % 2 == 1 && isIllegal ? Command(last.commandFor(mark)) : Back{});
            night.time.pass(400ms);
        }
        QCOMPARE(night.ben.me().points, 0);
    }

    void whoeverResignsGetsNoAwardForPlayingToTheEnd() {
        Evening night("rounds=1 games=dots seconds=12 tryout=off");
        QVERIFY(night.start());
        QCOMPARE(night.ben.ask(Resign{}), "");
        QVERIFY(night.reaches(Stage::Podium, 1));
        QVERIFY(night.ann.me().award && !night.ben.me().award);
    }

    void aHostWhoHasLostEveryonePausesAndSaysWhyAndCanGoOn() {
        Evening night("rounds=2 games=dots seconds=40 tryout=off");
        night.ben.guest.leave();
        const Player dev(night.air, {{"Dev"}});
        QVERIFY(dev.reaches(Phase::Gathering));
        QCOMPARE(night.ann.ask(Start{}), "");
        QVERIFY(night.ann.reaches(Phase::Playing));
        night.air.weather.isDown = true;
        QVERIFY(until([&] { return night.ann.party().isCutOff && night.ann.last.lobby.paused; }));
        QCOMPARE(night.ann.ask(Pause{false}), "");
        QVERIFY(night.ann.isSeated() && !night.ann.party().isCutOff);
    }

    void someoneWhoIsCutOffPausesNothingAndHasTheirSeatBack() {
        Evening night("rounds=2 games=dots seconds=40 tryout=off");
        QVERIFY(night.start());
        const int number = night.cat.me().number;
        const auto hasStandIn = [&] {
            return std::ranges::find(night.ann.party().standings, number, &Contestant::number)
                ->hasStandIn;
        };
        night.air.weather.isDown = true;
        QVERIFY(until(hasStandIn));
        QVERIFY(!night.ann.last.lobby.paused);
        night.air.weather.isDown = false;
        QVERIFY(until([&] { return !hasStandIn() && night.cat.isSeated(); }));
        QCOMPARE(night.ann.party().round, 1);
    }

    void someoneWhoLeavesStaysInTheStandingsAndIsNotSeatedAgain() {
        Evening night("rounds=2 games=dots seconds=12 break=1 tryout=off");
        QVERIFY(night.start());
        night.cat.guest.leave();
        QVERIFY(night.reaches(Stage::Round, 2) && night.ann.reaches(Phase::Playing));
        QCOMPARE(night.ann.table().seats(), 2);
        QCOMPARE(night.ann.party().standings.back().name, "Cat");
        QCOMPARE(night.ann.party().standings.back().attendee, 0);
    }

    void theLeaderPausesEveryTableAndSkipsARound() {
        Evening night("rounds=3 games=pyramid tryout=off");
        QVERIFY(night.start());
        QCOMPARE(night.ben.ask(Pause{}), "Only the host can do that.");
        QCOMPARE(night.ann.ask(Pause{}), "");
        night.time.pass(10min);
        for (const Player* player : {&night.ann, &night.ben, &night.cat}) {
            QVERIFY(player->last.lobby.paused && player->party().isPaused);
            QVERIFY(!player->me().hasStandIn);
        }
        QCOMPARE(night.ann.ask(Pause{false}), "");
        QVERIFY(until([&] { return night.cat.isSeated(); }));
        QCOMPARE(night.ann.ask(Skip{}), "");
        QVERIFY(night.reaches(Stage::Break, 2));
        QCOMPARE(night.ann.party().standings.front().points, 0);
    }

    void teamsAreEvenUntilSomeonePicksAnother() {
        Evening night("teams=2");
        QCOMPARE(night.ben.me().team, 2);
        QCOMPARE(night.cat.ask(PickTeam{3}), "There is no team 3.");
        QCOMPARE(night.cat.ask(PickTeam{2}), "");
        QCOMPARE(night.ann.ask(Start{}), "");
        QCOMPARE(night.cat.ask(PickTeam{1}), "Teams are chosen in the lobby.");
        QCOMPARE(night.cat.me().team, 2);
    }

    void aBigScreenIsLedFromAPhoneAndSeesEveryTableButNoHiddenCard() {
        Evening night("rounds=1 games=pyramid seconds=30 tryout=off");
        const Player dev(night.room, {{"Dev"}});
        std::map<int, Update> tables;
        int hidden = 0;
        int leaked = 0;
        connect(&night.ann.guest, &Guest::tableUpdated, this, [&](int at, const Update& update) {
            tables[at] = update;
            for (const pyramid::Side& side : update.state->as<pyramid::State>().sides) {
                for (const auto* cards : {&side.deck, &side.pyramid}) {
                    for (const pyramid::Card& card : *cards) {
                        ++(card.secret ? leaked : hidden);
                    }
                }
            }
        });
        QCOMPARE(night.ann.ask(Survey{}), "Only a spectator can see every table.");
        QCOMPARE(night.ann.ask(Stand{}), "");
        QCOMPARE(night.ann.ask(Survey{}), "");
        QVERIFY(until([&] { return night.ben.last.lobby.iLead(); }));
        QCOMPARE(night.ben.ask(Remove{night.ann.last.lobby.me()->id}), "It is their room.");
        QCOMPARE(night.ben.ask(Start{}), "");
        QVERIFY(night.reaches(Stage::Round, 1));
        night.time.pass(4s);
        QCOMPARE(tables.size(), 2);
        QCOMPARE(std::ranges::count(night.ann.party().tables, true, &TableNews::isFeatured), 1);
        const Update& bens = tables.at(night.ben.me().table.value());
        QVERIFY(night.ben.isSeated());
        QCOMPARE(bens.game->publicDigest(*bens.state), night.ben.digest());
        QVERIFY(hidden > 0);
        QCOMPARE(leaked, 0);
    }

    void aPartyIsTakenUpFromItsRowInTheHistory() {
        store::MatchFacts facts;
        {
            Evening night("rounds=3 games=dots seconds=12 break=1 tryout=off teams=2");
            QVERIFY(night.start() && night.reaches(Stage::Break, 3));
            facts = store::factsOfParty(night.ann.last);
        }
        const FastForward time;
        TestRoom room(*store::planToTakeUp(catalog(), facts));
        Player ann(room, {{"Ann"}});
        const Player cat(room, {{"Cat"}});
        QVERIFY(cat.reaches(Phase::Gathering));
        QCOMPARE(ann.ask(Start{}), "");
        const store::MatchFacts again = store::factsOfParty(ann.last);
        QCOMPARE(std::tie(again.round, again.players, again.scores, again.teams),
                 std::tie(facts.round, facts.players, facts.scores, facts.teams));
        // Others may have finished the first one under another host.
        QVERIFY(again.party != facts.party);
        QVERIFY(until([&] { return ann.party().stage == Stage::Podium; }));
        QCOMPARE(ann.party().scored, 3);
        QVERIFY(!store::planToTakeUp(catalog(), store::factsOfParty(ann.last)));
    }

    void aPartysStateIsWrittenAndReadBackEqual() {
        Evening night("rounds=3 games=dots seconds=12 break=1 teams=2");
        QVERIFY(night.start() && night.reaches(Stage::Round, 2));
        const RoomState& state = night.room.state();
        QVERIFY(readRoomState(catalog(), fromCbor(toCbor(writeRoomState(state)))) == state);
    }
};

const bool added = addSuite<PartyRoomTest>();

} // namespace party_room_test

#include "party_room_test.moc"
