// A guest of Arena that predicts as the window does and steers ten times a second. It prints what
// its interface received, and how far each message from the host moved its own circle.
// tests/bench/network runs it on a private network.
//
//   bench-arena-guest ADDRESS SECONDS
#include "engine/arena/rules.h"
#include "engine/catalog.h"
#include "engine/core/prediction.h"
#include "executor/threaded_executor.h"
#include "net/core/session/session.h"
#include "net/core/wire/cbor.h"
#include "net/lan/lan_transport.h"
#include "tests/bench/timing.h"

#include <QCoreApplication>
#include <QFile>
#include <QTimer>

#include <cstdio>

using namespace conquer;
using namespace conquer::net;

namespace {

/// Whole frames, with the headers of Ethernet, IP and UDP or TCP.
double bytesReceived() {
    QFile counters(QStringLiteral("/proc/net/dev"));
    if (!counters.open(QIODevice::ReadOnly)) {
        qFatal("There are no counters.");
    }
    return counters.readAll()
        .replace("eth0:", "\1")
        .split('\1')
        .at(1)
        .simplified()
        .split(' ')
        .at(0)
        .toDouble();
}

struct Pilot {
    ThreadedExecutor executor;
    Session session{catalog(), executor, {lanTransport(executor)}};
    Update update;
    std::optional<Prediction> prediction;
    Random random{Seed::fromNumber(1), 0, 0};
    std::vector<double> corrections;

    Seat seat() const { return update.lobby.seats.front(); }

    void take(const Update& news) {
        const bool wasRunning = prediction && update.isRunning();
        const Tick lead = update.leadTick();
        update = news;
        if (!wasRunning) {
            prediction =
                news.state ? std::optional(Prediction(*news.game, *news.state)) : std::nullopt;
            return;
        }
        const auto place = [&] {
            prediction->passTime(lead);
            return prediction->shown().as<arena::State>().runners[seat()].at;
        };
        const arena::Point before = place();
        std::vector<int> answered;
        for (const Answer& answer : news.answers) {
            answered.push_back(answer.id);
        }
        prediction->confirm(*news.state, answered);
        corrections.push_back(static_cast<double>(geometry::lengthOf(place() - before)) /
                              arena::unit);
    }

    void steer() {
        if (!prediction || !update.isRunning()) {
            return;
        }
        prediction->passTime(update.leadTick());
        for (const Plan::Step& step :
             update.game->think(prediction->shown(), seat(), Level::Hard, random).steps) {
            const Act wish = update.commandFor(step.action);
            const Cause cause = session.nextCause(seat());
            prediction->propose(cause, step.action, *wish.stamp);
            session.ask(cause, wish);
        }
    }
};

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication app(argc, argv);
    const QStringList words = QCoreApplication::arguments();
    const int seconds = words.value(2).toInt();
    Pilot player;
    QObject::connect(&player.session, &Session::updated, &app,
                     [&](const Update& news) { player.take(news); });
    QTimer hand;
    hand.setTimerType(Qt::PreciseTimer);
    QObject::connect(&hand, &QTimer::timeout, &app, [&] { player.steer(); });
    hand.start(100ms);
    player.session.join(*parseAddress(words.value(1)), {{"Bench"}});
    const auto runFor = [](std::chrono::seconds time) {
        QTimer::singleShot(time, Qt::PreciseTimer, qApp, [] { QCoreApplication::exit(); });
        QCoreApplication::exec();
    };
    runFor(3s);
    player.corrections.clear();
    const double before = bytesReceived();
    runFor(std::chrono::seconds(seconds));
    if (player.corrections.empty() || !player.update.isRunning()) {
        qFatal("The round is not running.");
    }
    const qsizetype snapshot = toCbor(player.update.game->write(*player.update.state)).size();
    std::printf(
        "%.1f KB/s (the state 20 times a second: %.1f); correction p99 %.2f px, largest %.2f, "
        "of %zu (starting radius %d)\n",
        (bytesReceived() - before) / seconds / 1000, static_cast<double>(snapshot) * 20 / 1000,
        bench::percentile(player.corrections, 99),
        *std::max_element(player.corrections.begin(), player.corrections.end()),
        player.corrections.size(), arena::radiusFor(arena::startingSize) / arena::unit);
}
