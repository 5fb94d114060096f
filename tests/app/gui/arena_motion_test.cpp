#include "app/gui/arena/arena_camera.h"
#include "app/gui/arena/arena_motion.h"
#include "app/gui/arena/arena_steering_throttle.h"
#include "tests/support/suite.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>

namespace arena_motion_test {

using namespace conquer;
using namespace conquer::gui;

using What = ArenaMotion::Cue::What;

constexpr Seat me = 0;
constexpr Seat rival = 1;
constexpr double speed = 1.0 * arena::Terms{}.baseSpeed / arena::unit;
constexpr double oneWay = 3;
constexpr double lead = 2 * oneWay + 2;

/// A host whose whole round is known, and a guest that hears of it every third tick. I start at
/// (256, 360) and my rival at (1024, 360), and both head for the middle.
struct Link {
    std::vector<std::shared_ptr<const arena::State>> states;
    std::multimap<Tick, arena::Event> events{{0, arena::Steered{{100, 0}, me}},
                                             {0, arena::Steered{{-100, 0}, rival}}};
    /// Of the message with this tick, beyond the usual. It holds up those that follow.
    std::function<double(Tick)> lateness = [](Tick) { return 0.0; };
    /// Of the guest's idea of the host's clock.
    std::function<double(double)> clockError = [](double) { return 0.0; };
    ArenaMotion motion;
    Tick heard = 0;
    double now = 0;
    std::array<double, 2> longestStep{};
    std::array<double, 2> shortestStep{1e9, 1e9};

    void host(QPoint food = {640, 40}) {
        arena::State state;
        arena::applyEvent(state,
                          arena::Began{.players = {{"Ann"}, {"Ben"}},
                                       .terms = {.target = 20},
                                       .field = {},
                                       .pickups = {{0, arena::Kind::Red, food.x(), food.y()}}});
        for (; state.table.tick < 400; ++state.table.tick, arena::step(state)) {
            for (auto [at, end] = events.equal_range(state.table.tick); at != end; ++at) {
                arena::applyEvent(state, at->second);
            }
            states.push_back(std::make_shared<const arena::State>(state));
        }
        motion.reset(states.front());
    }

    std::vector<ArenaMotion::Cue> frame(double hertz) {
        now += ticksPerSecond / hertz;
        while (heard + 3 + oneWay + lateness(heard + 3) <= now) {
            for (const Tick last = heard + 3; heard < last;) {
                ++heard;
                for (auto [at, end] = events.equal_range(heard); at != end; ++at) {
                    motion.hear(states[heard], &at->second);
                }
            }
            motion.hear(states[heard]);
        }
        const double news = now - oneWay + clockError(now);
        const std::array before{at(me), at(rival)};
        const bool wasPlaced = motion.circle(me).isPlaced();
        arena::State predicted = *states[heard];
        for (; predicted.table.tick + 1 <= news + lead; ++predicted.table.tick) {
            arena::step(predicted);
        }
        auto cues = motion.advance({now, true, news, news + lead, true}, predicted, viewerOf({me}));
        for (const Seat seat : {me, rival}) {
            const double step = lengthOf(at(seat) - before[seat]) * hertz / ticksPerSecond;
            if (wasPlaced && now > 30) {
                longestStep[seat] = std::max(longestStep[seat], step);
                shortestStep[seat] = std::min(shortestStep[seat], step);
            }
        }
        return cues;
    }

    void runTo(double end, double hertz) {
        while (now < end - 0.001) {
            frame(hertz);
        }
    }

    std::optional<ArenaMotion::Cue> runToCue(What what) {
        while (now < 300) {
            for (const ArenaMotion::Cue& cue : frame(60)) {
                if (cue.what == what) {
                    return cue;
                }
            }
        }
        return std::nullopt;
    }

    QPointF at(Seat seat) const { return motion.circle(seat).at(); }
    const ArenaMotion::Piece& food() const { return motion.pieces().front(); }
};

arena::Took takenBy(Seat seat) {
    return {seat, {0, arena::Kind::Red, 50, 50}};
}

void addRates() {
    QTest::addColumn<double>("hertz");
    for (const double hertz : {30, 60, 144}) {
        QTest::addRow("%.0f Hz", hertz) << hertz;
    }
}

class ArenaMotionTest : public QObject {
    Q_OBJECT

private slots:
    void theSpeedIsEvenAndTheSameAtEveryRefreshRate_data() { addRates(); }
    void theSpeedIsEvenAndTheSameAtEveryRefreshRate() {
        QFETCH(double, hertz);
        Link link;
        link.host();
        link.runTo(120, hertz);
        const std::array before{link.at(me), link.at(rival)};
        link.runTo(240, hertz);
        for (const Seat seat : {me, rival}) {
            QVERIFY(std::abs(lengthOf(link.at(seat) - before[seat]) - (120 * speed)) < 0.1);
            QVERIFY(link.longestStep[seat] < 1.02 * speed);
            QVERIFY(link.shortestStep[seat] > 0.98 * speed);
        }
    }

    void lateAndBunchedNewsMakesNoCircleJump_data() { addRates(); }
    void lateAndBunchedNewsMakesNoCircleJump() {
        QFETCH(double, hertz);
        Link link;
        for (Tick tick = 20; tick < 280; tick += 20) {
            link.events.emplace(tick, arena::Steered{{-50, tick % 40 == 0 ? 100 : -100}, rival});
        }
        link.lateness = [](Tick tick) { return tick == 159 ? 40 : tick % 39 == 0 ? 9 : tick % 2; };
        link.host();
        link.runTo(360, hertz);
        QVERIFY(link.longestStep[me] < 1.02 * speed);
        QVERIFY(link.longestStep[rival] < (1.01 + ArenaSmoother::hurry) * speed);
        const QPointF truth = link.motion.history().pose(rival, link.now - oneWay - 5).at;
        QVERIFY(lengthOf(link.at(rival) - truth) < 0.1);
    }

    void myCircleNeitherJumpsNorTurnsBackWhenTheClockIsReset_data() { addRates(); }
    void myCircleNeitherJumpsNorTurnsBackWhenTheClockIsReset() {
        QFETCH(double, hertz);
        Link link;
        link.clockError = [](double now) { return now < 60 ? 0 : now < 120 ? 9 : -5; };
        link.host();
        link.runTo(240, hertz);
        QVERIFY(link.longestStep[me] < (1.01 + ArenaSmoother::hurry) * speed);
        QVERIFY(link.shortestStep[me] > (0.99 - ArenaSmoother::hurry) * speed);
        QVERIFY(std::abs(link.at(me).x() - (256 + speed * (240 - oneWay - 5 + lead))) < 1.1);
    }

    void myCircleMovesInTheFrameOfTheActionHoweverLongItHasRested() {
        Link link;
        link.events.clear();
        // The host of a still field sends nothing.
        link.lateness = [](Tick) { return 1000.0; };
        link.host();
        link.runTo(30, 60);
        QVERIFY(link.motion.isResting());
        const QPointF before = link.at(me);
        arena::State predicted = *link.states[390];
        arena::applyEvent(predicted, arena::Steered{{100, 0}, me});
        link.motion.advance({385, true, 382, 390, true}, predicted, viewerOf({me}));
        QVERIFY(link.at(me).x() > before.x() + (speed / 2));
        QVERIFY(link.at(me).x() <= before.x() + speed);
    }

    void aRivalsPickupGoesWhenTheirDrawnCircleTouchesIt() {
        Link link;
        link.events.emplace(45, takenBy(rival));
        link.host({900, 360});
        QVERIFY(link.runToCue(What::Taken));
        QVERIFY(std::abs(link.at(rival).x() - 900 - 30) < 2 * speed);
        QCOMPARE(link.food().at, QPointF(50, 50));
    }

    void myTouchIsOnlyTentativeUntilTheHostRules() {
        Link link;
        link.events.emplace(45, takenBy(me));
        link.host({380, 360});
        link.runTo(42, 60);
        QCOMPARE(link.food().reacher, me);
        QCOMPARE(link.food().at, QPointF(380, 360));
        const auto cue = link.runToCue(What::Taken);
        QVERIFY(cue);
        QCOMPARE(cue->piece.reacher, me);
        QCOMPARE(link.now, 45 + oneWay);
    }

    void myTouchIsTakenBackIfSomeoneElseGetsIt() {
        Link link;
        link.events.emplace(45, takenBy(rival));
        link.host({380, 360});
        QVERIFY(link.runToCue(What::Missed));
        QVERIFY(!link.food().reacher);
        const auto cue = link.runToCue(What::Taken);
        QVERIFY(cue);
        QCOMPARE(cue->seat, rival);
    }

    void myTouchIsTakenBackIfTheHostSaysNothing() {
        Link link;
        link.host({380, 360});
        QVERIFY(link.runToCue(What::Missed));
        link.frame(60);
        QVERIFY(!link.food().reacher);
        QCOMPARE(link.food().at, QPointF(380, 360));
    }

    void aReplayAtHalfSpeedGlidesAndThenRests() {
        Link link;
        link.host();
        for (int frame = 0; frame < 200; ++frame) {
            const QPointF before = link.at(rival);
            link.motion.hear(link.states[std::min(frame, 120) / 2]);
            link.motion.advance({.now = 1.0 * frame}, *link.states[0], {});
            if (frame > 40 && frame < 120) {
                QVERIFY(std::abs(lengthOf(link.at(rival) - before) - (speed / 2)) < speed / 20);
            }
        }
        QVERIFY(link.motion.isResting());
        QCOMPARE(link.at(rival), carriedOn(*link.states[60], rival, 60).at);
    }

    void theCameraShowsAllThatFitsAndOtherwiseFollowsAsFarAsTheWall() {
        ArenaCamera camera;
        camera.aim({{0, 0, 660, 500}, {1280, 720}, 10, 0.5, 1}, {30, 30}, 1);
        QCOMPARE(camera.map({0, 360}), QPointF(10, 250));
        QCOMPARE(camera.map({1280, 360}), QPointF(650, 250));
        const ArenaCamera::Framing phone{{0, 0, 400, 400}, {1280, 720}, 10, 0.5, 1};
        camera.cut();
        camera.aim(phone, {700, 300}, 1);
        QCOMPARE(camera.map({700, 300}), QPointF(200, 200));
        camera.aim(phone, {30, 30}, 1);
        QVERIFY(!camera.isSettled());
        for (int frame = 0; frame < 120; ++frame) {
            camera.aim(phone, {30, 30}, 1);
        }
        QCOMPARE(camera.map({0, 0}), QPointF(10, 10));
    }

    void gentleSteeringIsSentTwelveTimesASecondAndATrembleNotAtAll() {
        ArenaSteeringThrottle pacer;
        int sent = 0;
        for (int frame = 0; frame < 144; ++frame) {
            const double now = frame * 60.0 / 144;
            sent += pacer.pace({std::cos(now / 10), std::sin(now / 10)}, false, now) ? 1 : 0;
        }
        QVERIFY(sent >= 10 && sent <= 12);
        QVERIFY(pacer.pace({0, 1}, false, 100));
        for (int now = 101; now < 160; ++now) {
            QVERIFY(!pacer.pace({now % 2 == 0 ? 0.06 : -0.06, 1}, false, now));
        }
    }

    void aKeyASharpTurnAndAStopNeverWait() {
        ArenaSteeringThrottle pacer;
        QVERIFY(pacer.pace({1, 0}, false, 0));
        QVERIFY(!pacer.pace({1, 1}, false, 1));
        QVERIFY(pacer.isWaiting());
        QCOMPARE(pacer.pace({1, 1}, true, 1).value().dy, 71);
        QCOMPARE(pacer.pace({-1, 0}, false, 1).value().dx, -100);
        QCOMPARE(pacer.pace({}, false, 1).value().dx, 0);
        QVERIFY(!pacer.pace({}, true, 99));
    }
};

const bool added = test::addSuite<ArenaMotionTest>();

} // namespace arena_motion_test

#include "arena_motion_test.moc"
