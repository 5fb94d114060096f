// Frames a second on the real match screen at 390x844, while a full grid of 12 rows falls again and
// again. The baseline is one small square that moves, in the same window.
#include "app/gui/common/runtime.h"
#include "app/gui/shell/main_window.h"
#include "engine/bubbles/events.h"
#include "executor/threaded_executor.h"
#include "net/lan/lan_transport.h"
#include "tests/bench/frame_rate.h"

#include <QGuiApplication>
#include <QTemporaryDir>
#include <QtQml/qqmlextensionplugin.h>

Q_IMPORT_QML_PLUGIN(ConquerPlugin)

using namespace conquer;
using namespace conquer::bench;
using namespace conquer::gui;
using namespace std::chrono_literals;

namespace {

/// Every bubble is removed: lightning takes the top row, and the eleven below it fall.
bubbles::Landed landslide(const bubbles::Grid& grid) {
    bubbles::Landed landed{{0}, 0, {5, 1}, bubbles::Bubble::Red, {}, 0};
    bubbles::Blast blast{{5, 0}, bubbles::Bubble::Lightning, 0, {}};
    for (const bubbles::Cell cell : bubbles::cellsIn(grid.filled())) {
        (cell.y == 0 ? blast.cells : landed.removal.fallen).push_back(cell);
    }
    landed.removal.blasts.push_back(blast);
    landed.points = 10 * landed.removal.count();
    return landed;
}

QString fullLevel() {
    QString level = "obstacles: standard\n";
    for (int y = 0; y < bubbles::rows; ++y) {
        level += QString("RGBYPOCWRGBYPOCWRGBY").mid(y * 3 % 8, bubbles::maxColumns - (y % 2));
        level += '\n';
    }
    return level;
}

} // namespace

int main(int argc, char** argv) {
    prepareQt();
    const QGuiApplication application(argc, argv);
    const QTemporaryDir data;
    ThreadedExecutor executor;
    const Runtime runtime(executor, {net::lanTransport(executor)});
    App app(data.path());
    GameModel& game = *app.game();
    game.play("bubbles", {"Robin"}, {}, {{"countdown", 0}, {"level", fullLevel()}});
    app.setRoute({"Home", "Room"});
    MainWindow stage(app, "Main.qml");
    stage.resize(390, 844);
    stage.show();
    runFor(2s);

    // No shot can reach the top of a full grid, so the screen is only told that one has. The grid
    // is put back as its last bubbles bounce, and falls at once, while an obstacle sweeps.
    const Event fall =
        Event::of(bubbles::Event(landslide(game.shown()->as<bubbles::State>().level.grid)));
    QTimer player;
    QObject::connect(&player, &QTimer::timeout, [&] {
        emit game.replaced();
        emit game.boardChanged();
        emit game.cued(fall);
    });
    player.start(1s);
    const double rate = measure("A full grid falling (target 60)", stage);
    player.stop();
    game.setPaused(true);
    runFor(2s);
    compareWithBaseline(rate, stage);
    return 0;
}
