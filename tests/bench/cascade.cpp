// Frames a second on the real match screen at 390x844, while a third of the board is cleared and
// falls again and again. The baseline is one small square that moves, in the same window.
#include "app/gui/shell/stage.h"

#include <QElapsedTimer>
#include <QGuiApplication>
#include <QQmlComponent>
#include <QTemporaryDir>
#include <QtQml/qqmlextensionplugin.h>

#include <algorithm>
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

double measure(const char* what, QQuickWindow& window) {
    constexpr auto length = 8s;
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
    std::sort(gaps.begin(), gaps.end());
    const auto frames = static_cast<double>(gaps.size());
    std::printf("%s: %.1f frames a second, p99 gap %.1f ms, %.1f ms of CPU a frame\n", what,
                frames / length.count(), gaps[gaps.size() * 99 / 100], busy / frames);
    return frames;
}

} // namespace

int main(int argc, char** argv) {
    const QGuiApplication application(argc, argv);
    const QTemporaryDir data;
    App app(data.path());
    GameModel& game = *app.game();
    game.setSeed(1);
    game.play("dots", {"Robin"}, {},
              {{"countdown", 0}, {"colours", 3}, {"loops", "on"}, {"target", 100'000}});
    app.setRoute({"Home", "Room"});
    Stage stage(app, "Main.qml");
    stage.resize(390, 844);
    stage.show();
    runFor(1s);

    QTimer player;
    QObject::connect(&player, &QTimer::timeout, [&] {
        Random random({}, 0, 0);
        if (const auto chain = game.confirmed().game->hint(*game.shown(), 0, random)) {
            game.act(0, *chain);
        }
    });
    player.start(400ms);
    const double cascade = measure("Cascade (target 60)", stage);
    player.stop();
    std::printf("  %d dots cleared\n", game.me()->score());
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
