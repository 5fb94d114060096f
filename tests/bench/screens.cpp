// Opens every scene of the gallery on OpenGL, and prints a line for each: the time from asking for
// it until its first frame, its draw calls, and the CPU for each of its next frames.
//
//     bench-screens WIDTH HEIGHT [PATTERN]
#include "app/gui/common/runtime.h"
#include "app/gui/drawn/texture_pool.h"
#include "app/gui/shell/main_window.h"
#include "executor/threaded_executor.h"
#include "net/lan/lan_transport.h"
#include "tests/bench/frame_cost.h"

#include <QElapsedTimer>
#include <QGuiApplication>
#include <QPointer>
#include <QQmlComponent>
#include <QTemporaryDir>
#include <QtQml/qqmlextensionplugin.h>

#include <cstdio>

Q_IMPORT_QML_PLUGIN(ConquerPlugin)

using namespace conquer;
using namespace conquer::bench;
using namespace conquer::gui;

namespace {

constexpr int framesInAScene = 30;

/// A scene's match is made up first, which no player waits for. So the clock starts with the event
/// in which its screen is made.
class Application : public QGuiApplication {
public:
    using QGuiApplication::QGuiApplication;

    bool notify(QObject* receiver, QEvent* event) override {
        if (receiver->thread() != thread()) {
            return QGuiApplication::notify(receiver, event);
        }
        if (_depth++ == 0 && view && !view->property("ready").toBool()) {
            sinceAsking.start();
        }
        const bool isHandled = QGuiApplication::notify(receiver, event);
        --_depth;
        return isHandled;
    }

    QPointer<QObject> view;
    QElapsedTimer sinceAsking;

private:
    int _depth = 0;
};

void awaitFrame(QQuickWindow& window, void (QQuickWindow::*stage)()) {
    QEventLoop loop;
    QObject::connect(&window, stage, &loop, &QEventLoop::quit, Qt::QueuedConnection);
    window.update();
    loop.exec();
}

} // namespace

int main(int argc, char** argv) {
    prepareQt();
    Application application(argc, argv);
    limitAtlas();
    const QStringList words = QGuiApplication::arguments();
    const QTemporaryDir data;
    ThreadedExecutor executor;
    const Runtime runtime(executor, {net::lanTransport(executor)});
    App app(data.path());
    app.preferences()->setName("Robin");
    MainWindow window(
        app, "gallery/SceneView.qml",
        {{"scene", QVariantMap{{"name", "home"}, {"route", "Home"}}}, {"lags", true}});
    QQuickItem& view = *window.scene();
    application.view = &view;
    window.resize(words.value(1).toInt(), words.value(2).toInt());
    window.show();
    auto* cost = new FrameCost(window);
    QQmlComponent list(qmlEngine(&view), QUrl("qrc:/qt/qml/ConquerUi/gallery/Scenes.qml"));
    const std::unique_ptr<QObject> scenes(
        list.createWithInitialProperties({{"only", words.value(3)}}));
    const auto all = scenes->property("all").value<QJSValue>();

    std::puts("scene opens_ms again_ms draw_calls median_ms worst_ms");
    const auto open = [&](const QJSValue& scene) {
        // A copy, so that it counts as a change. As from Home, only its own screen is made.
        QJSValue copy =
            qmlEngine(&view)->evaluate("scene => Object.assign({unattended: true}, scene)");
        view.setProperty("scene", QVariant::fromValue(copy.call({scene})));
        while (!view.property("ready").toBool()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        awaitFrame(window, &QQuickWindow::afterRendering);
        return static_cast<double>(application.sinceAsking.nsecsElapsed()) / 1e6;
    };
    for (int at = 0; at < all.property("length").toInt(); ++at) {
        const double first = open(all.property(at));
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        const double again = open(all.property(at));
        for (int frame = -2; frame < framesInAScene; ++frame) {
            awaitFrame(window, &QQuickWindow::frameSwapped);
            if (frame < 0) {
                cost->take();
            }
        }
        const std::vector<FrameCost::Frame> frames = cost->take();
        std::printf("%s %.0f %.0f %d %.2f %.2f\n",
                    qUtf8Printable(all.property(at).property("name").toString()), first, again,
                    FrameCost::mostDrawCalls(frames), FrameCost::milliseconds(frames, 50),
                    FrameCost::milliseconds(frames, 99));
        std::fflush(stdout);
    }
}
