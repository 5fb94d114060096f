// How soon History shows its rows with 10,000 matches stored, beside 10, and how long a seek in a
// ten-minute match takes, beside replaying from the start. A folder that is given keeps the 10,000.
#include "app/gui/common/runtime.h"
#include "app/gui/gallery/sample_match.h"
#include "app/gui/history/replay_model.h"
#include "app/gui/shell/main_window.h"
#include "executor/threaded_executor.h"
#include "net/lan/lan_transport.h"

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
        store::Progress match = samples.at(number % 2);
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

/// Each time in a new app, so that the screen has to be loaded as at a player's first visit.
void measureOpening(const char* what, const QString& folder) {
    std::vector<double> times;
    for (int round = 0; round < 5; ++round) {
        App app(folder);
        MainWindow stage(app, "Main.qml");
        stage.resize(390, 844);
        stage.show();
        runFor(1s);
        QQuickItem* const navigator = itemWith(stage.contentItem(), "route");
        times.push_back(millisecondsFor([&] {
            QMetaObject::invokeMethod(navigator, "open", Q_ARG(QString, "History"));
            awaitFrame(stage, [&] { return itemWith(navigator, "matchId") != nullptr; });
        }));
    }
    print(what, times);
}

void measureSeeking(const QString& folder) {
    const store::Progress match = playOut({.game = "dots",
                                           .names = {"Robin", "Kit"},
                                           .levels = {Level::Hard, Level::Hard},
                                           .settings = {{"target", "100000"}},
                                           .until = 600 * ticksPerSecond});
    store::Database database(folder, [](const Reason&) {});
    const store::MatchId id = *writeProgress(database, std::nullopt, true, match);
    App app(folder);
    app.setRoute({"Home", QStringLiteral("Replay/dots/%1@0").arg(id)});
    MainWindow stage(app, "Main.qml");
    stage.resize(390, 844);
    stage.show();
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
        if (round % 10 == 0) {
            store::Replay fresh = *replay;
            baselines.push_back(millisecondsFor([&] {
                while (fresh.moment() < moment) {
                    fresh.playTo(moment);
                }
            }));
        }
    }
    std::printf("A match of %d s and %lld steps\n", model->length() / 1000,
                static_cast<long long>(match.steps.size()));
    print("A seek, with the model and its bindings (target 16)", seeks);
    print("  until the next frame", frames);
    print("  baseline, replaying from the start, with no model", baselines);
}

} // namespace

int main(int argc, char** argv) {
    const QGuiApplication application(argc, argv);
    ThreadedExecutor executor;
    const Runtime runtime(executor, {net::lanTransport(executor)});
    const QTemporaryDir few;
    const QTemporaryDir scratch;
    const QString many = QGuiApplication::arguments().value(1, scratch.path());
    fill(many, 10'000);
    fill(few.path(), 10);
    measureOpening("History opens, with 10,000 matches (target 100)", many);
    measureOpening("  baseline, with 10", few.path());
    measureSeeking(few.path());
    return 0;
}
