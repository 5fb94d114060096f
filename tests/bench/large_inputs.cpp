// How soon the window answers when it holds much: a long history, a full shelf, a long replay and a
// skin. Each is beside a small one. A folder that is given keeps the long history.
#include "app/gui/common/runtime.h"
#include "app/gui/gallery/sample_match.h"
#include "app/gui/history/replay_model.h"
#include "app/gui/shelf/shelf_model.h"
#include "app/gui/shell/main_window.h"
#include "executor/threaded_executor.h"
#include "net/lan/lan_transport.h"
#include "tests/bench/frame_cost.h"

#include <QGuiApplication>
#include <QTemporaryDir>
#include <QtQml/qqmlextensionplugin.h>

#include <algorithm>
#include <cstdio>
#include <random>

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

double millisecondsFor(const std::function<void()>& work) {
    QElapsedTimer clock;
    clock.start();
    work();
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

void awaitFrame(QQuickWindow& window, const std::function<bool()>& isWanted) {
    QEventLoop loop;
    QObject::connect(&window, &QQuickWindow::frameSwapped, &loop, [&] {
        if (isWanted()) {
            loop.quit();
        }
        window.update();
    });
    window.update();
    loop.exec();
}

QQuickItem* itemWith(QQuickItem* item, const char* property) {
    if (item->property(property).isValid()) {
        return item;
    }
    for (QQuickItem* child : item->childItems()) {
        if (QQuickItem* found = itemWith(child, property)) {
            return found;
        }
    }
    return nullptr;
}

void fill(const QString& folder, int count) {
    const std::array samples{playOut({"dots", {"Robin", "Kit"}, {Level::Hard, Level::Medium}}),
                             playOut({"tictactoe", {"Robin", "Kit"}, {Level::Easy, Level::Hard}})};
    store::Database database(folder, [](const Reason&) {});
    for (int number = 0; number < count; ++number) {
        store::Progress match = samples.at(number % 50 == 0 ? 0 : 1);
        match.facts.players.back() = "Player " + std::to_string(number % 47);
        if (const auto written = writeProgress(database, std::nullopt, true, match); !written) {
            qFatal("%s", spell(written.reason()).c_str());
        }
    }
}

void print(const char* what, std::vector<double> times) {
    std::sort(times.begin(), times.end());
    std::printf("%s: median %.2f ms, worst %.2f ms of %zu\n", what, times[times.size() / 2],
                times.back(), times.size());
}

struct Stage {
    Stage(const QString& folder, const QStringList& route) : app(folder) {
        app.preferences()->remember("introduced", true);
        app.setRoute(route);
        window.emplace(app, "Main.qml");
        window->resize(390, 844);
        window->show();
        new bench::FrameCost(*window);
        runFor(1s);
    }

    /// Until a frame in which some item has the property.
    double open(const QString& route, const char* property) {
        QQuickItem* const navigator = itemWith(window->contentItem(), "route");
        return millisecondsFor([&] {
            QMetaObject::invokeMethod(navigator, "open", Q_ARG(QString, route));
            awaitFrame(*window, [&] { return itemWith(navigator, property) != nullptr; });
        });
    }

    App app;
    std::optional<MainWindow> window;
};

/// Each time in a new app, so that the screen has to be loaded as at a player's first visit.
void measureOpening(const char* what, const QString& folder, const QString& route,
                    const char* property) {
    std::vector<double> times(3);
    std::ranges::generate(times, [&] { return Stage(folder, {"Home"}).open(route, property); });
    print(what, times);
}

void measureImport(const QString& folder, int count) {
    QString levels;
    for (int number = 0; number < count; ++number) {
        levels += QStringLiteral("name: Level %1\nshots: %2\nR R G G B B Y Y\n R G B Y R G B\n")
                      .arg(number)
                      .arg(10 + (number % 50));
    }
    Stage stage(folder, {"Home", "Page/bubbles/Solo"});
    auto* const shelf = stage.window->scene()->findChild<ShelfModel*>();
    const int before = shelf->rowCount({});
    double held = 0;
    const double shown = millisecondsFor([&] {
        held = millisecondsFor([&] { shelf->importText(levels); });
        awaitFrame(*stage.window, [&] { return shelf->rowCount({}) == before + count; });
    });
    std::printf("%d levels are pasted and shown in %.0f ms, and hold the window for %.0f ms\n",
                count, shown, held);
}

void measureSkins(const QString& folder) {
    Stage stage(folder, {"Home", "Settings"});
    std::vector<double> times;
    const QVariantList skins = stage.app.skin()->available();
    for (qsizetype turn = 1; turn <= 2 * skins.size(); ++turn) {
        times.push_back(millisecondsFor([&] {
            stage.app.skin()->choose(skins[turn % skins.size()].toMap()["id"].toString());
            // The frame that is under way may be from before.
            awaitFrame(*stage.window, [frames = std::make_shared<int>()] { return ++*frames > 1; });
        }));
        runFor(200ms);
    }
    print("A skin is chosen in Settings", times);
}

void measureSeeking(const QString& folder, const std::string& game, std::size_t seats,
                    int minutes) {
    const store::Progress match = playOut({.game = game,
                                           .names = Words(seats, "Robin"),
                                           .levels = std::vector(seats, Level::Medium),
                                           .settings = {{"target", "10000"}},
                                           .until = 60 * minutes * ticksPerSecond});
    store::Database database(folder, [](const Reason&) {});
    const store::MatchId id = *writeProgress(database, std::nullopt, true, match);
    Stage opened(folder, {"Home", QStringLiteral("Replay/%1/%2@0").arg(game.c_str()).arg(id)});
    MainWindow& stage = *opened.window;
    auto* const model =
        itemWith(stage.contentItem(), "inRow")->property("replay").value<ReplayModel*>();
    while (!model->isLoaded()) {
        runFor(100ms);
    }
    runFor(1s);

    const Result<store::Replay> replay =
        store::Replay::open({model->confirmed().game}, recordingOf(match.facts, match.steps));
    std::mt19937 random(1);
    std::vector<double> seeks;
    std::vector<double> frames;
    std::vector<double> baselines;
    for (int round = 0; round < 200; ++round) {
        const int moment = std::uniform_int_distribution(0, model->length())(random);
        frames.push_back(millisecondsFor([&] {
            seeks.push_back(millisecondsFor([&] { model->seek(moment); }));
            awaitFrame(stage, [] { return true; });
        }));
        if (round % 100 == 0) {
            store::Replay fresh = *replay;
            baselines.push_back(millisecondsFor([&] {
                while (fresh.moment() < moment) {
                    fresh.playTo(moment);
                }
            }));
        }
    }
    std::printf("%s for %d s and %lld steps\n", game.c_str(), model->length() / 1000,
                static_cast<long long>(match.steps.size()));
    print("A seek, with the model and its bindings", seeks);
    print("  until the next frame", frames);
    print("  baseline, replaying from the start, with no model", baselines);
}

} // namespace

int main(int argc, char** argv) {
    prepareQt();
    const QGuiApplication application(argc, argv);
    ThreadedExecutor executor;
    const Runtime runtime(executor, {net::lanTransport(executor)});
    const QTemporaryDir few;
    const QTemporaryDir scratch;
    const QString many = QGuiApplication::arguments().value(1, scratch.path());
    measureSkins(few.path());
    fill(many, 100'000);
    fill(few.path(), 10);
    measureOpening("History opens, with 100,000 matches", many, "History", "matchId");
    measureOpening("  with 10", few.path(), "History", "matchId");
    measureImport(few.path(), 100);
    measureImport(many, 1000);
    measureOpening("The levels open, with 1,000 of the player's own", many, "Page/bubbles/Solo",
                   "builtIn");
    measureOpening("  with 100", few.path(), "Page/bubbles/Solo", "builtIn");
    measureSeeking(few.path(), "dots", 2, 10);
    measureSeeking(few.path(), "arena", 16, 60);
    return 0;
}
