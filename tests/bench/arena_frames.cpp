// Frames a second on the real match screen of Arena, with 32 players who steer ten times a second
// and 120 pickups, while the camera follows. The baseline is one small square in the same window.
#include "app/gui/common/runtime.h"
#include "app/gui/drawn/texture_pool.h"
#include "app/gui/shell/main_window.h"
#include "executor/threaded_executor.h"
#include "net/lan/lan_transport.h"
#include "tests/bench/frame_rate.h"

#include <QGuiApplication>
#include <QTemporaryDir>
#include <QtQml/qqmlextensionplugin.h>

Q_IMPORT_QML_PLUGIN(ConquerPlugin)

using namespace conquer;
using namespace conquer::gui;
using namespace std::chrono_literals;

int main(int argc, char** argv) {
    prepareQt();
    const QGuiApplication application(argc, argv);
    limitAtlas();
    const QTemporaryDir data;
    ThreadedExecutor executor;
    const Runtime runtime(executor, {net::lanTransport(executor)});
    App app(data.path());
    GameModel& game = *app.game();
    game.session()->setSeed(1);
    game.play("arena", {"Robin"}, QStringList(maxSeats - 1, "hard"),
              {{"countdown", 0}, {"target", 10'000}});
    app.setRoute({"Home", "Room"});
    MainWindow stage(app, "Main.qml");
    stage.show();
    bench::runFor(1s);

    // The hard bot plays my seat too, so that the camera moves.
    QTimer player;
    QObject::connect(&player, &QTimer::timeout, [&] {
        if (game.canAct()) {
            Random random({}, 0, 0);
            const Plan plan = game.confirmed().game->think(*game.shown(), 0, Level::Hard, random);
            for (const Plan::Step& step : plan.steps) {
                game.act(0, step.action);
            }
        }
    });
    player.start(100ms);
    stage.resize(390, 844);
    bench::measure("Arena with 32 hard bots at 390x844 (target 60)", stage);
    stage.resize(1280, 720);
    const double rate = bench::measure("  at 1280x720", stage);
    stage.resize(1920, 1080);
    bench::measure("  at 1920x1080", stage);
    stage.resize(1280, 720);
    game.setPaused(true);
    bench::runFor(2s);
    bench::compareWithBaseline(rate, stage);
    return 0;
}
