// conquer: the window.
#include "app/command_line/interruption.h"
#include "app/command_line/utf8_console.h"
#include "app/gui/common/bundled_font.h"
#include "app/gui/common/runtime.h"
#include "app/gui/drawn/texture_pool.h"
#include "app/gui/shell/complaints.h"
#include "app/gui/shell/design_export.h"
#include "app/gui/shell/first_scene.h"
#include "app/gui/shell/launch_options.h"
#include "app/gui/shell/main_window.h"
#include "app/gui/shell/screenshot_folder.h"
#include "app/gui/shell/skin_check.h"
#include "app/store/data_folder.h"
#include "app/store/trace_file.h"
#include "engine/catalog.h"
#include "executor/threaded_executor.h"
#include "net/binding/bound_transport.h"
#include "net/bluetooth/qt/system_radio.h"
#include "net/core/room/cast.h"
#include "net/core/trace/trace.h"
#include "net/core/wire/isolation.h"
#include "net/lan/interfaces.h"
#include "net/lan/lan_transport.h"

#include <QDir>
#include <QGuiApplication>
#include <QTemporaryDir>
#include <QtQml/qqmlextensionplugin.h>

#include <cstdio>

Q_IMPORT_QML_PLUGIN(ConquerPlugin)

using namespace conquer;
using namespace conquer::gui;

namespace {

void tell(const Reason& reason, bool isFatal = false) {
    complain(net::plainLine(QString::fromStdString(net::spellIsolated(reason))), isFatal);
}

int fail(const Reason& reason, int status) {
    tell(reason, true);
    return status;
}

bool hasDisplay() {
#if defined(Q_OS_LINUX) && !defined(Q_OS_ANDROID)
    return !qEnvironmentVariableIsEmpty("DISPLAY") ||
           !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

void shareSkin(const SkinModel& model, const std::shared_ptr<http::SharedSkin>& shared) {
    const auto share = [&model, shared] {
        QStringList leftOut;
        shared->set(model.skin().forGuests(leftOut));
    };
    QObject::connect(&model, &SkinModel::changed, &model, share);
    share();
}

void goWhereAsked(App& app, const LaunchOptions& options) {
    app.game()->session()->setSeed(options.seed);
    app.game()->belongings()->load(options.brought);
    const QString name = app.preferences()->name();
    if (!options.hostGame.isEmpty()) {
        app.game()->host(options.hostGame, name, options.friends, options.bots, options.settings,
                         options.port, options.code);
    } else if (!options.matchGame.isEmpty()) {
        app.game()->quickMatch(options.matchGame, name, options.settings);
    } else if (options.joinAddress) {
        app.game()->join(*options.joinAddress, name, options.code, options.watches);
    }
    if (app.game()->phase() != GameModel::Idle) {
        app.setRoute({"Home", "Room"});
    } else if (!options.replayFile.isEmpty()) {
        app.archive()->setFile(QUrl::fromLocalFile(QDir().absoluteFilePath(options.replayFile)));
        app.setRoute({"Home", "Replay"});
    }
}

int failToLoad(const MainWindow& window) {
    return fail(
        because("The screens cannot be loaded: %1", window.errors().join(u' ').toStdString()), 1);
}

int runWindow(const LaunchOptions& options) {
    const bool shoots = !options.screenshotFolder.isEmpty();
    ScreenshotFolder pictures(options.exportTo(options.screenshotFolder));
    if (const Refusal refusal = shoots ? pictures.make() : std::nullopt) {
        return fail(*refusal, 1);
    }
    trace::Recording recording;
    if (const Refusal refusal = store::startTrace(recording, options.exportTo(options.traceFile))) {
        return fail(*refusal, 1);
    }
    // Pictures should not depend on whoever takes them. It outlasts the executor, which writes
    // there.
    std::optional<QTemporaryDir> scratch;
    limitAtlas();
    // It finishes its work as this function returns, while the application still exists.
    ThreadedExecutor executor;
    addBundledFont();
    FirstScene first(executor);
    const auto guestsSkin = std::make_shared<http::SharedSkin>();
    const net::TransportFactory lan = net::boundTransport(
        net::lanTransport(executor, options.publicAddress, guestsSkin), net::systemNetworks());
    const Runtime runtime(executor, {lan, net::systemBluetoothTransport()});
    const bool tours = shoots || options.checksSkin;
    App app(tours && options.dataFolder.isEmpty() ? scratch.emplace().path()
                                                  : store::dataFolder(options.dataFolder));
    app.preferences()->setNameForThisRun(options.name.isEmpty() && tours ? "Robin" : options.name);
    if (scratch) {
        app.preferences()->setCharacter(net::characterFor("Robin"));
    }
    if (!options.qmlFolder.isEmpty()) {
        app.skin()->edit(options.qmlFolder);
    }
    shareSkin(*app.skin(), guestsSkin);
    app.setPort(options.port);
    if (options.textScale) {
        app.device()->setTextScale(*options.textScale);
    }
    if (options.checksSkin) {
        return checkSkin(app, options.scenes);
    }
    goWhereAsked(app, options);

    const char* file = shoots            ? "gallery/Shoot.qml"
                       : options.gallery ? "gallery/Gallery.qml"
                                         : "Main.qml";
    QVariantMap properties;
    if (shoots) {
        properties["folder"] = QVariant::fromValue(&pictures);
    }
    if (shoots || options.gallery) {
        properties["only"] = options.scenes;
    }
    if (!shoots && !options.gallery && !app.skin()->runsCode() && !app.skin()->isBeingEdited()) {
        first.make(MainWindow::keptSize(app));
    }
    MainWindow window(app, file, properties, first.take());
    if (!window.hasScene() || (shoots && !window.errors().isEmpty())) {
        return failToLoad(window);
    }
    if (!shoots && !options.gallery) {
        window.keepSize();
    }
    window.setVisible(true);
    const int status = QGuiApplication::exec();
    return shoots && !window.errors().isEmpty() ? failToLoad(window) : status;
}

} // namespace

int main(int argc, char** argv) {
    joinParentConsole();
    const Utf8Console utf8;
    // From Qt 6.5 nothing else refers to the screens' byte code, and a link would leave it out.
    Q_INIT_RESOURCE(qmlcache_conquer_ui);
    prepareQt();
    // This comes first, because the application starts threads.
    Result<LaunchOptions> options = parseLaunchOptions(QStringList(argv, argv + argc));
    if (const std::optional<Reason> mistake =
            options ? net::limitToInterfaces(options->interfaces) : options.reason()) {
        return fail(mistake->then(because("See conquer --help.")), 2);
    }
    // Help, wrong usage, exporting and screenshots all work without a display, and a check uses
    // none.
    const bool isHeadless = !hasDisplay();
    if (isHeadless || options->checksSkin) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qputenv("QT_QUICK_BACKEND", "software");
    }
    // Qt is shown none of the arguments, because on X11 it would take --name for its own.
    int shown = 1;
    const QGuiApplication application(shown, argv);
    QGuiApplication::setApplicationName(QStringLiteral("Conquer"));
    QGuiApplication::setDesktopFileName(QStringLiteral(CONQUER_APP_ID));
    QGuiApplication::setApplicationVersion(QStringLiteral(CONQUER_VERSION));

    if (!options->answer.isEmpty()) {
        std::fputs(qUtf8Printable(options->answer), stdout);
        return 0;
    }
    if (const std::optional<Reason> mistake = settleSettings(*options)) {
        return fail(mistake->then(because("See conquer --help.")), 2);
    }
    for (const Reason& remark : options->remarks) {
        tell(remark);
    }
    if (!options->exportFolder.isEmpty()) {
        if (const std::optional<Reason> refusal =
                exportDesign(options->exportTo(options->exportFolder))) {
            return fail(*refusal, 1);
        }
        std::printf("Copy what you want to change from %s to the same path in your skin, and see "
                    "each save with: conquer --qml-dir SKIN\n",
                    qUtf8Printable(options->exportFolder));
        return 0;
    }
    if (isHeadless && options->screenshotFolder.isEmpty() && !options->checksSkin) {
        return fail(because("There is no display. To play in this terminal: conquer-cli play %1 "
                            "--bot medium",
                            catalog().front()->info().id),
                    1);
    }
    // Like closing the window, it leaves the room with a goodbye.
    onInterruption(qApp, [] { QCoreApplication::exit(); });
    const int status = runWindow(*options);
    passOnInterruption();
    return status;
}
