// Frames a second on the real match screen at 390x844, while dots are cleared and fall again and
// again. The baseline is one small square that moves, in the same window.
#include "app/gui/common/runtime.h"
#include "app/gui/shell/main_window.h"
#include "executor/inbox.h"
#include "executor/threaded_executor.h"
#include "net/lan/lan_transport.h"
#include "tests/bench/frame_rate.h"

#include <QGuiApplication>
#include <QTemporaryDir>
#include <QtQml/qqmlextensionplugin.h>

#include <deque>

Q_IMPORT_QML_PLUGIN(ConquerPlugin)

using namespace conquer;
using namespace conquer::bench;
using namespace conquer::gui;
using namespace std::chrono_literals;

int main(int argc, char** argv) {
    prepareQt();
    const QGuiApplication application(argc, argv);
    const QTemporaryDir data;
    ThreadedExecutor executor;
    const Runtime runtime(executor, {net::lanTransport(executor)});
    App app(data.path());
    GameModel& game = *app.game();
    game.session()->setSeed(1);
    const auto play = [&](QVariantMap settings) {
        settings.insert({{"countdown", 0}, {"target", 100'000}});
        game.play("dots", {"Robin"}, {}, settings);
    };
    play({});
    app.setRoute({"Home", "Room"});
    MainWindow stage(app, "Main.qml");
    stage.resize(390, 844);
    stage.show();
    runFor(1s);

    // The hard bot draws its chains with no pause, and thinks on another thread.
    std::deque<Plan::Step> steps;
    bool isThinking = false;
    Inbox thoughts;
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
            runInBackground(executor, thoughts, think, [&](const Plan& plan) {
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

    compareWithBaseline(cascade, stage);
    return 0;
}
