// What the app asks of the system, and what it does when the system puts it away.
#include "app/gui/shell/app.h"
#include "app/gui/shell/launch_options.h"
#include "app/store/saved_game.h"
#include "engine/catalog.h"
#include "tests/app/gui/running_app.h"
#include "tests/support/suite.h"
#include "tests/support/wait.h"

#include <QFileOpenEvent>
#include <QGuiApplication>
#include <QSignalSpy>
#include <QTemporaryDir>

#include <future>

#ifdef Q_OS_LINUX
#include "tests/app/gui/private_bus.h"
#endif

namespace device_test {

using namespace conquer;
using namespace conquer::gui;
using test::eventually;

class Notebook : public Platform {
public:
    explicit Notebook(QStringList& calls) : _calls(calls) {}

    void keepAwake(bool on) override { _calls.append(on ? "awake" : "asleep"); }
    void knock(Force force) override { _calls.append(QString::number(static_cast<int>(force))); }
    void claimEdges(bool on) override { _calls.append(on ? "edges" : "no edges"); }
    void hearBroadcasts(bool on) override { _calls.append(on ? "hear" : "deaf"); }

private:
    QStringList& _calls;
};

class ScreenSaver : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.ScreenSaver")

public:
    QSet<uint> held;
    uint given = 0;

public slots:
    // NOLINTBEGIN(readability-identifier-naming): the interface names them.
    uint Inhibit(const QString& /*app*/, const QString& /*why*/) { return *held.insert(++given); }
    void UnInhibit(uint cookie) { held.remove(cookie); }
    // NOLINTEND(readability-identifier-naming)
};

void setState(Qt::ApplicationState state) {
    emit qGuiApp->applicationStateChanged(state);
}

class DeviceTest : public QObject {
    Q_OBJECT

private slots:
    void allThatIsHeldIsLetGoInTheBackgroundAndAtTheEnd() {
        QStringList calls;
        std::optional<DeviceModel> device(std::make_unique<Notebook>(calls));
        device->setProperty("keepsAwake", true);
        device->setProperty("claimsEdges", true);
        const QStringList held = std::exchange(calls, {});
        QCOMPARE(held, (QStringList{"hear", "awake", "edges"}));
        // A permission's prompt takes only the focus.
        setState(Qt::ApplicationInactive);
        QCOMPARE(calls, QStringList());
        setState(Qt::ApplicationSuspended);
        setState(Qt::ApplicationActive);
        device.reset();
        const QStringList freed{"asleep", "no edges", "deaf"};
        QCOMPARE(calls, freed + (QStringList{"awake", "edges", "hear"}) + freed);
    }

    void aStrongerKnockIsAlwaysFelt() {
        QStringList calls;
        DeviceModel device(std::make_unique<Notebook>(calls));
        calls.clear();
        device.knock(DeviceModel::Light);
        device.knock(DeviceModel::Heavy);
        QCOMPARE(calls, (QStringList{"0", "2"}));
    }

    void aLinkOrAFileMayComeAsAnEventOrAnArgument() {
        const DeviceModel device;
        const QSignalSpy invited(&device, &DeviceModel::invited);
        const QSignalSpy opened(&device, &DeviceModel::fileOpened);
        const QString invite = "conquer://192.0.2.1:27460/Caf%C3%A9%20%231?key=Ab-_";
        const QUrl file = QUrl::fromLocalFile("/tmp/best #1.conquer");
        for (const QUrl& link : {QUrl(invite), file}) {
            QFileOpenEvent event(link);
            QCoreApplication::sendEvent(qGuiApp, &event);
        }
        QCOMPARE(invited.value(0), QVariantList{invite});
        QCOMPARE(opened.value(0), QVariantList{file});
        QCOMPARE(parseLaunchOptions({"conquer", "--", file.toEncoded()})->replayFile,
                 file.toLocalFile());
    }

    void goingToTheBackgroundWritesTheSettingsAndTheMatchAtOnce() {
        const QTemporaryDir folder;
        test::RunningApp app(folder.path());
        app.game()->play("tictactoe", {"Ann", "Ben"}, {}, {});
        QVERIFY(eventually([&] { return app.game()->phase() == GameModel::Playing; }));
        const Game& game = *app.game()->confirmed().game;
        const QSignalSpy accepted(app.game(), &GameModel::interactionAccepted);
        app.game()->act(0, *game.parse({"mark", "1", "1"}));
        QVERIFY(eventually([&] { return !accepted.isEmpty(); }));
        app.preferences()->setName("Late");
        setState(Qt::ApplicationSuspended);

        // The event loop gets no further turn, as on Android.
        QFile settings(folder.filePath("settings.ini"));
        QVERIFY(settings.open(QIODevice::ReadOnly) && settings.readAll().contains("Late"));
        std::promise<QByteArray> written;
        app.archive()->store().run([&](store::Database& database) {
            QByteArray bytes;
            database.read([&] {
                QSqlQuery rows = database.run("SELECT save FROM matches");
                bytes = database.next(rows) ? rows.value(0).toByteArray() : QByteArray();
            });
            written.set_value(bytes);
        });
        const auto saved = store::readSavedGame(catalog(), written.get_future().get());
        QCOMPARE(game.turn(*saved.value().match), 1);
    }

    void aLinuxDesktopIsAskedToStayAwakeUntilItIsNoLongerWanted() {
#ifdef Q_OS_LINUX
        const test::PrivateBus bus;
        ScreenSaver saver;
        QVERIFY(bus.offers("org.freedesktop.ScreenSaver", "/org/freedesktop/ScreenSaver", saver));
        const std::unique_ptr<Platform> platform = makePlatform();
        for (const bool on : {true, false, true}) {
            platform->keepAwake(on);
        }
        QVERIFY(eventually([&] { return saver.held == QSet<uint>{2}; }));
        platform->keepAwake(false);
        QVERIFY(eventually([&] { return saver.held.isEmpty(); }));
#else
        QSKIP("This is for Linux.");
#endif
    }
};

const bool added = test::addSuite<DeviceTest>();

} // namespace device_test

#include "device_test.moc"
