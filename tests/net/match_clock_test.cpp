#include "net/core/room/match_clock.h"
#include "tests/support/suite.h"

namespace match_clock_test {

using namespace conquer;
using namespace std::chrono_literals;

class MatchClockTest : public QObject {
    Q_OBJECT

    std::chrono::nanoseconds time{};
    net::MatchClock clock;

private slots:
    void init() {
        clock = net::MatchClock([this] { return time; });
        clock.setRunning(true);
        clock.set(-60);
    }

    void itTicksSixtyTimesASecondAndWakesOnTheTick() {
        time += 2s;
        QCOMPARE(clock.now(), 60);
        time += *clock.sleepUntil(61);
        QCOMPARE(clock.now(), 61);
    }

    void aPauseStopsIt() {
        clock.setRunning(false);
        time += 1h;
        QVERIFY(!clock.sleepUntil(0));
        clock.setRunning(true);
        time += 500ms;
        QCOMPARE(clock.now(), -30);
    }

    void timeInWhichTheHostSleptIsLeftOut() {
        QVERIFY(clock.sleepUntil(3600) == 1s);
        time += 45s;
        QCOMPARE(clock.now(), 0);
    }
};

const bool added = test::addSuite<MatchClockTest>();

} // namespace match_clock_test

#include "match_clock_test.moc"
