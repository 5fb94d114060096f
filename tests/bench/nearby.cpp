// Nearby play as the window and the terminal meet it, through Session and its thread. Each command
// prints one JSON line. tests/bench/network runs them on a private network.
//
//   bench-nearby actions ADDRESS N    from an action to the host's answer, in a duel of Dots
//   bench-nearby find N               from starting to look until a room is listed
//   bench-nearby match N START        from asking for a quick match until the countdown; both sides
//                                     ask together, every second from START (Unix milliseconds)
#include "engine/catalog.h"
#include "engine/dots/actions.h"
#include "executor/threaded_executor.h"
#include "net/core/session/session.h"
#include "net/lan/lan_transport.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QElapsedTimer>

#include <algorithm>
#include <cstdio>

using namespace conquer;
using namespace conquer::net;

namespace {

constexpr int warmUp = 50;
constexpr int dotGapMilliseconds = 40;

void waitUntil(const std::function<bool()>& condition) {
    while (!condition()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

double millisecondsUntil(const std::function<void()>& begin, const std::function<bool()>& end) {
    QElapsedTimer timer;
    timer.start();
    begin();
    waitUntil(end);
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

struct Bench {
    ThreadedExecutor executor;
    Session session{catalog(), executor, {lanTransport(executor)}};
    Update update;
    int answered = 0;
    qsizetype rooms = 0;
    std::vector<double> times;

    Bench() {
        QObject::connect(&session, &Session::updated, &session, [this](const Update& news) {
            update = news;
            for (const Answer& answer : news.answers) {
                if (answer.refusal) {
                    qFatal("%s", spell(*answer.refusal).c_str());
                }
                answered = answer.id;
            }
        });
        QObject::connect(&session, &Session::nearbyChanged, &session,
                         [this](const QList<FoundRoom>& found) { rooms = found.size(); });
        QObject::connect(&session, &Session::ended, &session, [this](const Goodbye& goodbye) {
            if (!update.game) {
                qFatal("%s", spell(goodbye.reason).c_str());
            }
        });
    }

    void actions(const QString& address, int count) {
        session.join(*parseAddress(address), {{"Bench"}});
        waitUntil([&] { return update.isRunning(); });
        qint64 nextDot = 0;
        for (int action = -warmUp; action < count; ++action) {
            // The rules limit how fast dots are taken, and for how long one is held.
            const int dot = (action + warmUp) / 2;
            dots::Action move = dots::Drop{};
            if (action % 2 == 0) {
                sleepUntil(nextDot);
                nextDot = QDateTime::currentMSecsSinceEpoch() + dotGapMilliseconds;
                dots::Down down;
                down.cell = {dot % 8, dot / 8 % 8};
                move = down;
            }
            const Cause cause = session.nextCause(update.lobby.seats.front());
            const double time =
                millisecondsUntil([&] { session.ask(cause, update.commandFor(Action::of(move))); },
                                  [&] { return answered == cause.id; });
            if (action >= 0) {
                times.push_back(time);
            }
        }
    }

    void find(int count) {
        for (int look = 0; look < count; ++look) {
            rooms = 0;
            times.push_back(
                millisecondsUntil([&] { session.setLooking(true); }, [&] { return rooms > 0; }));
            session.setLooking(false);
        }
    }

    void match(int count, qint64 start) {
        const RoomPlan plan = *planRoom(**findGame(catalog(), "dots"), 2, {}, {});
        for (qint64 round = 0; round < count; ++round) {
            sleepUntil(start + (round * 1000));
            update = {};
            times.push_back(
                millisecondsUntil([&] { session.match(plan, {{"Bench"}}); },
                                  [&] { return update.lobby.phase == Phase::Countdown; }));
            sleepUntil(start + (round * 1000) + 700);
            session.leave();
        }
    }

    static void sleepUntil(qint64 moment) {
        QThread::msleep(std::max<qint64>(0, moment - QDateTime::currentMSecsSinceEpoch()));
    }
};

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication app(argc, argv);
    const QStringList words = QCoreApplication::arguments();
    Bench bench;
    if (words.value(1) == u"actions") {
        bench.actions(words.value(2), words.value(3).toInt());
    } else if (words.value(1) == u"find") {
        bench.find(words.value(2).toInt());
    } else if (words.value(1) == u"match") {
        bench.match(words.value(2).toInt(), words.value(3).toLongLong());
    }
    std::vector<double>& times = bench.times;
    if (times.empty()) {
        std::fputs("See the top of tests/bench/nearby.cpp for the commands.\n", stderr);
        return 2;
    }
    std::sort(times.begin(), times.end());
    std::printf("{\"p50_ms\":%.3f,\"p99_ms\":%.3f,\"max_ms\":%.3f}\n", times[times.size() / 2],
                times[times.size() * 99 / 100], times.back());
}
