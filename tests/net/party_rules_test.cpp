// A party's schedule, points, tables and awards, and whole parties between bots.
#include "engine/catalog.h"
#include "net/core/party/awards.h"
#include "net/core/party/points.h"
#include "net/core/party/roster.h"
#include "net/core/party/seating.h"
#include "net/core/party/simulation.h"
#include "tests/support/setup.h"
#include "tests/support/suite.h"

#include <numeric>
#include <set>

namespace party_rules_test {

using namespace conquer;
using namespace conquer::net;

PartyRules rulesOf(std::string_view settings) {
    return *readPartyRules(catalog(), *resolve(partySettings(), test::settingsOf(settings)));
}

Words scheduleOf(std::string_view settings) {
    Words ids;
    for (const Game* game : rulesOf(settings).schedule) {
        ids.push_back(game->info().id);
    }
    return ids;
}

std::vector<Member> membersWith(const std::vector<int>& points) {
    std::vector<Member> members;
    for (const int own : points) {
        const int id = static_cast<int>(members.size()) + 1;
        members.push_back({std::to_string(id), std::to_string(id), 0, std::nullopt, id, 0, own});
    }
    return members;
}

/// Each table's members, in order, with -1 for a bot.
std::multiset<std::vector<int>> tablesFor(const std::vector<Member>& members,
                                          const PartyForm& form) {
    std::vector<int> numbers(members.size());
    std::iota(numbers.begin(), numbers.end(), 0);
    Random random(Seed::fromNumber(1), 0, 0);
    std::multiset<std::vector<int>> tables;
    for (const PartyTable& table : seatMembers(members, numbers, form, false, random)) {
        std::vector<int> seated;
        for (const PartySeat& seat : table.seats) {
            seated.push_back(seat.member.value_or(-1));
        }
        std::ranges::sort(seated);
        tables.insert(seated);
    }
    return tables;
}

std::vector<Level> mixedLevels(int players) {
    std::vector<Level> levels;
    for (int player = 0; player < players; ++player) {
        levels.push_back(std::array{Level::Medium, Level::Easy, Level::Hard}.at(player % 3));
    }
    return levels;
}

/// A party whose matches are decided by the test.
struct Scripted {
    PartyRules rules;
    PartyState state;
    Party party{rules, state, Seed::fromNumber(1)};

    Scripted(std::string_view settings, int people) : rules(rulesOf(settings)) {
        enrol(state, membersWith(std::vector(people, 0)), rules.teams);
        party.start("test");
    }

    /// Plays the next round, in which each member does as well as their figure says.
    void play(const std::vector<int>& byMember) {
        party.advance(party.nextDue().value());
        for (int table = 0; table < std::ssize(state.tables); ++table) {
            TableOutcome outcome{.length = party.beginMatch(table).setup.bell.value()};
            for (const PartySeat& seat : state.tables[table].seats) {
                outcome.measures.push_back(seat.member ? byMember.at(*seat.member) : 0);
            }
            outcome.scores = outcome.measures;
            party.endMatch(table, outcome);
        }
        party.advance(party.nextDue().value());
    }

    std::vector<int> points() const {
        std::vector<int> all;
        for (const Member& member : state.members) {
            all.push_back(member.points);
        }
        return all;
    }
};

class PartyRulesTest : public QObject {
    Q_OBJECT

private slots:
    void theUsualPartyIsSixRoundsOfEveryGameInAQuarterOfAnHour() {
        const Words schedule = scheduleOf("");
        QCOMPARE(schedule.size(), 6);
        QCOMPARE(std::set(schedule.begin(), schedule.end()).size(), catalog().size());
        QCOMPARE(schedule.back(), "arena");
        QVERIFY(std::abs(rulesOf("").minutes() - 15) <= 1);
    }

    void chosenGamesAreTakenInTurn() {
        QCOMPARE(scheduleOf("rounds=3 games=Arena,dots"), (Words{"arena", "dots", "arena"}));
        const auto unknown =
            readPartyRules(catalog(), *resolve(partySettings(), {{"games", "dots,chess"}}));
        QVERIFY(!unknown && spell(unknown.reason()).find("chess") != std::string::npos);
    }

    void placesAreWorthTheSameOnAverageAtATableOfAnySize() {
        QCOMPARE(placePoints({5, 9}), (std::vector{2, 10}));
        QCOMPARE(placePoints({7, 7, 1}), (std::vector{8, 8, 2}));
        for (int seats = 2; seats <= maxPartyPlayers; ++seats) {
            std::vector<int> measures(seats);
            std::iota(measures.begin(), measures.end(), 0);
            const std::vector<int> points = placePoints(measures);
            QCOMPARE(std::reduce(points.begin(), points.end()), 6 * seats);
            QCOMPARE(points.back(), firstPlacePoints);
            QVERIFY(std::ranges::is_sorted(points));
        }
    }

    void everyoneIsSeatedOnceAtATableThatSuitsTheGame() {
        for (const Game* game : catalog()) {
            const PartyForm& form = game->info().party;
            for (int people = 2; people <= maxPartyPlayers; ++people) {
                std::multiset<int> seated;
                for (const auto& table : tablesFor(membersWith(std::vector(people, 0)), form)) {
                    QVERIFY(std::ssize(table) >= form.fewest && std::ssize(table) <= form.most);
                    seated.insert(table.begin(), table.end());
                }
                QCOMPARE(seated.erase(-1), form.most == 2 ? people % 2 : 0);
                QCOMPARE(std::set(seated.begin(), seated.end()).size(), people);
                QCOMPARE(seated.size(), people);
            }
        }
    }

    void neighboursInTheStandingsMeetUnlessTheyHaveAlready() {
        const PartyForm pairs{.fewest = 2, .most = 2};
        std::vector<Member> members = membersWith({30, 10, 28, 12});
        QVERIFY(tablesFor(members, pairs) == (std::multiset<std::vector<int>>{{0, 2}, {1, 3}}));
        for (const auto& [one, other] : {std::pair(0, 2), {2, 0}, {1, 3}, {3, 1}}) {
            members[one].results.push_back({.rivals = {other}, .seats = 2});
        }
        QVERIFY(!tablesFor(members, pairs).contains({0, 2}));
    }

    void theLastRoundCountsDouble() {
        Scripted night("rounds=2 games=dots tryout=off", 3);
        night.play({3, 2, 1});
        QCOMPARE(night.points(), (std::vector{10, 6, 2}));
        night.play({1, 3, 2});
        QCOMPARE(night.points(), (std::vector{14, 26, 14}));
        QCOMPARE(night.state.stage, Stage::Podium);
    }

    void aTieForFirstIsPlayedOffWhileTheOthersPlayOn() {
        Scripted night("rounds=1 games=dots tryout=off", 4);
        night.play({5, 5, 2, 1});
        QCOMPARE(night.state.stage, Stage::Break);
        QCOMPARE(night.state.tables.size(), 2);
        night.play({1, 2, 1, 9});
        QCOMPARE(night.points(), (std::vector{9, 10, 5, 2}));
        QCOMPARE(night.state.stage, Stage::Podium);
    }

    void playOffsThatKeepBeingDrawnEndInALot() {
        Scripted night("rounds=1 games=tictactoe tryout=off", 2);
        for (int match = 0; match < 4; ++match) {
            QVERIFY(night.state.isUnderWay());
            night.play({0, 0});
        }
        QCOMPARE(night.state.stage, Stage::Podium);
        QCOMPARE(tiedForFirst(night.state).size(), 1);
    }

    void whoeverTrailsGetsAHeadStartUnlessThatIsOff() {
        for (const bool isOn : {true, false}) {
            Scripted night(isOn ? "games=dots tryout=off" : "games=dots tryout=off handicap=off",
                           2);
            night.play({2, 1});
            for (const PartySeat& seat : night.state.tables.at(0).seats) {
                QCOMPARE(seat.headStart > 0, isOn && seat.member == 1);
            }
        }
    }

    void aLatecomerStartsInTheMiddleAndInTheSmallestTeam() {
        Scripted night("games=dots tryout=off teams=2", 3);
        night.play({3, 2, 1});
        enrol(night.state, membersWith({0, 0, 0, 0}), 2);
        QCOMPARE(night.points(), (std::vector{10, 6, 2, 6}));
        QCOMPARE(night.state.members.back().team, 2);
    }

    void comingBackAsSomeoneNewUnderTheSameNameShedsNoPoints() {
        Scripted night("games=dots tryout=off", 3);
        night.play({3, 2, 1});
        std::vector<Member> present = membersWith({0, 0, 0});
        present.back().key = "another token";
        enrol(night.state, present, 0);
        QCOMPARE(night.points(), (std::vector{10, 6, 2}));
        QCOMPARE(night.state.members.back().key, "another token");
    }

    void aTeamsPointsDoNotChangeWhenItsWeakestGoesHome() {
        Scripted night("rounds=1 games=dots tryout=off teams=2", 4);
        night.play({4, 3, 2, 1});
        const std::vector<TeamStanding> teams{{1, 8}, {2, 5}};
        QCOMPARE(teamStandings(night.state), teams);
        enrol(night.state, membersWith({0, 0, 0}), 2);
        QCOMPARE(teamStandings(night.state), teams);
    }

    void whoeverHasNotPlayedIsNotOnThePodium() {
        Scripted night("rounds=2 games=dots tryout=off", 2);
        night.play({2, 1});
        enrol(night.state, membersWith({0, 0, 0}), 0);
        night.party.skip(true);
        enrol(night.state, membersWith({0, 0, 0, 0}), 0);
        QCOMPARE(night.state.stage, Stage::Podium);
        QCOMPARE(night.points(), (std::vector{10, 2, 0}));
    }

    void aStandInScoresNothing() {
        QCOMPARE(afterStandIn(10, {.hasMoved = true}, 100), 10);
        QCOMPARE(afterStandIn(10, {.missed = 10, .hasMoved = true}, 100), 8);
        QCOMPARE(afterStandIn(10, {.missed = 50, .hasMoved = true}, 100), 0);
        QCOMPARE(afterStandIn(10, {.missed = 1}, 100), 0);
    }

    void everyoneGetsAnAwardThatIsTrueOfThem() {
        Scripted night("rounds=3 games=dots tryout=off", 4);
        night.play({1, 2, 3, 4});
        night.play({4, 2, 3, 1});
        night.play({4, 3, 2, 1});
        Words awards;
        for (const std::optional<Award>& award : awardsFor(night.rules, night.state)) {
            awards.push_back(spell(award.value().title) + ": " + spell(award->detail));
        }
        QCOMPARE(awards, (Words{"Best comeback: Climbed 3 places", "Giant killer: Beat 1 at Dots",
                                "Pace setter: Led the party for a while",
                                "Flying start: Won the first round"}));
    }

    void peopleAreInAMatchForMostOfAPartyAndNeverWaitLong_data() {
        QTest::addColumn<int>("players");
        const bool isThorough = qEnvironmentVariableIsSet("CONQUER_ALL_SEEDS");
        for (int players = isThorough ? 2 : 3; players <= (isThorough ? maxPartyPlayers : 3);
             ++players) {
            QTest::addRow("%d", players) << players;
        }
    }

    void peopleAreInAMatchForMostOfAPartyAndNeverWaitLong() {
        QFETCH(const int, players);
        const PartyRules rules = rulesOf("");
        const SimulatedParty party = simulateParty(rules, mixedLevels(players), players);
        QCOMPARE(party.state.stage, Stage::Podium);
        QCOMPARE(tiedForFirst(party.state).size(), 1);
        QVERIFY(4 * std::ranges::min(party.playing) >= 3 * party.length);
        QVERIFY(std::ranges::max(party.longestWait) <= 45 * ticksPerSecond);
        QCOMPARE(std::ranges::count(awardsFor(rules, party.state), std::optional<Award>()), 0);
    }
};

const bool added = test::addSuite<PartyRulesTest>();

} // namespace party_rules_test

#include "party_rules_test.moc"
