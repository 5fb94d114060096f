// Seeded matches in virtual time, each over Wi-Fi that is bad in its own way.
#include "engine/dots/game.h"
#include "tests/net/visitor.h"
#include "tests/support/suite.h"

namespace bad_wifi_test {

using namespace conquer;
using namespace conquer::net;
using namespace conquer::test;

/// `./check --slow` plays all the seeds, and any other run the first of them.
const int matches = qEnvironmentVariableIsSet("CONQUER_ALL_SEEDS") ? 1000 : 200;

struct Totals {
    int moves = 0;
    int reconnections = 0;
    int pauses = 0;
};

/// Plays its seat as a bot would, but does not wait for one move's answer to make the next.
struct HastyPlayer : Visitor {
    HastyPlayer(auto& way, std::uint64_t seed)
        : Visitor(way, {{"Player"}}), random(Seed::fromNumber(seed), 1, 0) {}

    void play() {
        const bool canMove = last.isRunning() && lastId - std::ssize(answers) < 3;
        if (canMove && !last.lobby.seats.empty()) {
            State now = *last.state;
            last.game->passTime(now, last.hostTick());
            const Plan plan =
                last.game->think(now, last.lobby.seats.front(), Level::Medium, random);
            for (const Plan::Step& step : plan.steps) {
                post(Act{last.game->write(step.action)});
            }
        }
        alarm.ringIn(1ms * (50 + random.below(400)));
    }

    Random random;
    Alarm alarm{[this] { play(); }};
};

/// How many times each of a seat's actions shows in a log.
std::map<int, int> timesApplied(const std::vector<Entry>& log, Seat seat) {
    std::map<int, int> times;
    std::optional<Cause> previous;
    for (const Entry& entry : log) {
        if (entry.cause && entry.cause->seat == seat && entry.cause != previous) {
            ++times[entry.cause->id];
        }
        previous = entry.cause;
    }
    return times;
}

bool isSameLog(const Game& game, const std::vector<Entry>& one, const std::vector<Entry>& other) {
    return std::equal(one.begin(), one.end(), other.begin(), other.end(),
                      [&](const Entry& first, const Entry& second) {
                          return first.tick == second.tick && first.cause == second.cause &&
                                 game.kind(first.event).number == game.kind(second.event).number;
                      });
}

void checkCopy(const HastyPlayer& player, const Visitor& host) {
    QCOMPARE(player.ending, "");
    QCOMPARE(player.digest(), host.digest());
    QCOMPARE(player.drifts + player.repeatedAnswers, 0);
    QVERIFY(isSameLog(*host.last.game, player.entries, host.entries));
    std::map<int, int> accepted;
    for (const auto& [id, answer] : player.answers) {
        if (!answer.refusal) {
            accepted[id] = 1;
        }
    }
    QCOMPARE(timesApplied(host.entries, player.last.lobby.seats.front()), accepted);
}

void playMatch(int seed, Totals& totals) {
    FastForward time;
    Random random(Seed::fromNumber(seed), 0, 0);
    const int guests = 1 + (seed % 4 == 0 ? 1 : 0);
    RoomPlan plan = planOf(dots::game(), 1 + guests, "target=8");
    plan.seed = seed;
    TestRoom room(plan);
    HastyPlayer host(room, seed);
    std::deque<Air> airs;
    std::deque<HastyPlayer> players;
    for (int guest = 1; guest <= guests; ++guest) {
        Air& air = airs.emplace_back(room, (seed * 4) + guest);
        air.weather = {.delay = 1ms * random.below(60),
                       .jitterMilliseconds = random.below(40),
                       .loss = random.below(30),
                       .repeats = random.below(30),
                       .blocksUnreliableLane = random.percent(10)};
        players.emplace_back(air, (seed * 4) + guest);
    }
    // Storms come once everyone is in, since a first connection that fails is reported instead.
    for (HastyPlayer& player : players) {
        QVERIFY(player.reaches(Phase::Playing));
        player.play();
    }
    host.play();
    for (int storm = 0; storm < 3; ++storm) {
        time.pass(1ms * random.below(500));
        Air& air = airs[random.below(guests)];
        if (random.percent(70)) {
            air.reset();
        } else {
            air.weather.isDown = true;
            time.pass(1ms * random.below(8000));
            totals.pauses += host.last.lobby.paused ? 1 : 0;
            air.weather.isDown = false;
        }
    }
    QVERIFY(host.reaches(Phase::Over));
    for (const HastyPlayer& player : players) {
        QVERIFY(player.reaches(Phase::Over));
        QVERIFY(until([&] { return std::ssize(player.answers) == player.lastId; }));
        checkCopy(player, host);
        totals.moves += player.lastId;
    }
    for (const Air& air : airs) {
        totals.reconnections += air.dials - 1;
    }
}

class BadWifiTest : public QObject {
    Q_OBJECT

private slots:
    void everyCopyEndsOnTheHostsDigestAndEveryActionCountsOnce() {
        Totals totals;
        for (int seed = 1; seed <= matches; ++seed) {
            playMatch(seed, totals);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable("seed " + QString::number(seed)));
        }
        qInfo("%d moves by guests, %d reconnections, %d pauses", totals.moves, totals.reconnections,
              totals.pauses);
        QVERIFY(totals.moves > 5 * matches && totals.reconnections > matches);
        QVERIFY(totals.pauses > matches / 10);
    }
};

const bool added = test::addSuite<BadWifiTest>();

} // namespace bad_wifi_test

#include "bad_wifi_test.moc"
