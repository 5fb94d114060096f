// Frames a second on the real match screen at 390x844, while dots are cleared and fall again and
// again. The baseline is one small square that moves, in the same window.
#include "app/gui/shell/stage.h"
#include "net/room/thinker.h"

#include <QElapsedTimer>
#include <QGuiApplication>
#include <QQmlComponent>
#include <QTemporaryDir>
#include <QtQml/qqmlextensionplugin.h>

#include <algorithm>
#include <cmath>
#include <cstdio>

Q_IMPORT_QML_PLUGIN(ConquerPlugin)

using namespace conquer;
using namespace conquer::gui;
using namespace std::chrono_literals;

namespace {

void runFor(std::chrono::milliseconds time) {
    QEventLoop loop;
    QTimer::singleShot(time, &loop, &QEventLoop::quit);
    loop.exec();
}

struct Round {
    double rate = 0;
    double longestGap = 0;
    double cpu = 0;
};

Round measureRound(QQuickWindow& window) {
    constexpr auto length = 3s;
    std::vector<double> gaps;
    QElapsedTimer clock;
    clock.start();
    const QObject listener;
    QObject::connect(&window, &QQuickWindow::frameSwapped, &listener, [&] {
        gaps.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
        clock.start();
    });
    const std::clock_t cpu = std::clock();
    runFor(length);
    const double busy = 1000.0 * static_cast<double>(std::clock() - cpu) / CLOCKS_PER_SEC;
    // Nothing here waits for a display, so count the refreshes of a 60 Hz one that would be missed.
    double missed = 0;
    for (const double gap : gaps) {
        missed += std::max(0.0, std::round(gap * 60 / 1000) - 1);
    }
    return {60 - (missed / length.count()), *std::max_element(gaps.begin(), gaps.end()),
            busy / static_cast<double>(gaps.size())};
}

/// The median of five rounds, once things are moving.
double measure(const char* what, QQuickWindow& window) {
    runFor(1s);
    std::array<Round, 5> rounds;
    std::generate(rounds.begin(), rounds.end(), [&] { return measureRound(window); });
    std::sort(rounds.begin(), rounds.end(),
              [](Round one, Round other) { return one.rate < other.rate; });
    std::printf("%s: %.1f frames a second, longest gap %.0f ms, %.1f ms of CPU a frame\n", what,
                rounds[2].rate, rounds[2].longestGap, rounds[2].cpu);
    return rounds[2].rate;
}

} // namespace

int main(int argc, char** argv) {
    const QGuiApplication application(argc, argv);
    const QTemporaryDir data;
    App app(data.path());
    GameModel& game = *app.game();
    game.setSeed(1);
    const auto play = [&](QVariantMap settings) {
        settings.insert({{"countdown", 0}, {"target", 100'000}});
        game.play("dots", {"Robin"}, {}, settings);
    };
    play({});
    app.setRoute({"Home", "Room"});
    Stage stage(app, "Main.qml");
    stage.resize(390, 844);
    stage.show();
    runFor(1s);

    // The hard bot draws its chains with no pause, and thinks on another thread.
    std::deque<Plan::Step> steps;
    bool isThinking = false;
    QTimer player;
    QObject::connect(&player, &QTimer::timeout, [&] {
        if (!steps.empty()) {
            game.act(0, steps.front().action);
            steps.pop_front();
        } else if (!std::exchange(isThinking, true)) {
            const auto think = [rules = game.confirmed().game, view = *game.shown()]() mutable {
                Random random({}, 0, 0);
                rules->passTime(view, rules->table(view).tick + (5 * ticksPerSecond));
                return rules->think(view, 0, Level::Hard, random);
            };
            net::thinkAside(&player, think, [&](const Plan& plan) {
                steps.assign(plan.steps.begin(), plan.steps.end());
                isThinking = false;
            });
        }
    });
    player.start(60ms);
    const double cascade = measure("Cascades of the longest chains (target 60)", stage);
    player.stop();
    runFor(1s);
    steps.clear();
    play({{"colours", 3}, {"loops", "on"}});
    runFor(1s);
    player.start();
    measure("  of a third of the board, with loops", stage);
    player.stop();
    runFor(2s);

    QQmlEngine engine;
    QQmlComponent square(&engine);
    square.setData("import QtQuick; Rectangle { width: 40; height: 40; NumberAnimation on x { "
                   "from: 0; to: 350; duration: 1000; loops: -1 } }",
                   {});
    const std::unique_ptr<QObject> moving(
        square.createWithInitialProperties({{"parent", QVariant::fromValue(stage.contentItem())}}));
    std::printf("  ratio %.2f\n", cascade / measure("  baseline, one moving square", stage));
    return 0;
}
