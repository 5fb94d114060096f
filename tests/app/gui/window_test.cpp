// What only a real window shows: other keyboard layouts, being closed, and a scaled display.
#include "app/gui/arena/arena_model.h"
#include "app/gui/bubbles/bubbles_aim.h"
#include "app/gui/dots/dots_hand.h"
#include "app/gui/shell/main_window.h"
#include "tests/app/gui/running_app.h"
#include "tests/support/paths.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/support/wait.h"

#include <QProcess>
#include <QTcpServer>
#include <QTemporaryDir>

namespace window_test {

using namespace conquer;
using namespace conquer::gui;
using test::eventually;

/// The first object under an item that is wanted, be it an item or not.
QObject* within(QQuickItem* item, const std::function<bool(const QObject*)>& isWanted) {
    for (QObject* child : item->children()) {
        if (isWanted(child)) {
            return child;
        }
    }
    for (QQuickItem* child : item->childItems()) {
        if (QObject* found = isWanted(child) ? child : within(child, isWanted)) {
            return found;
        }
    }
    return nullptr;
}

/// One start of the app, silent, on these screens.
struct Window {
    test::RunningApp app;
    std::optional<MainWindow> stage;

    explicit Window(const QTemporaryDir& data) : app(data.path()) {
        app.preferences()->setMusicVolume(0);
        app.preferences()->setEffectsVolume(0);
        app.preferences()->setReduceMotion(true);
    }

    bool opens(const QString& screen) {
        app.setRoute({"Home", screen});
        stage.emplace(app, "Main.qml").show();
        stage->requestActivate();
        return eventually([&] { return stage->isActive() && stage->hasScene(); });
    }

    bool plays(const QString& game, QVariantMap settings = {}) {
        settings["countdown"] = 0;
        app.game()->play(game, {"Ann"}, {}, settings);
        return eventually([&] { return app.game()->canAct(); }) && opens("Room");
    }

    QObject* await(const std::function<bool(const QObject*)>& isWanted) {
        QObject* found = nullptr;
        return eventually([&] { return found = within(stage->contentItem(), isWanted); }) ? found
                                                                                          : nullptr;
    }

    template <class Kind>
    Kind* await() {
        return qobject_cast<Kind*>(
            await([](const QObject* object) { return qobject_cast<const Kind*>(object); }));
    }

    /// The place is 0 to 3 for W, A, S and D.
    void send(QEvent::Type type, const QString& letters, int place) {
        // As X11 and Wayland number the keys.
        constexpr std::array<quint32, 4> scanCodes{25, 38, 39, 40};
        QKeyEvent event(type, letters[place].unicode(), {}, scanCodes.at(place), 0, 0,
                        letters[place].toLower());
        QCoreApplication::sendEvent(&*stage, &event);
    }

    void tap(const QString& letters, int place) {
        send(QEvent::KeyPress, letters, place);
        send(QEvent::KeyRelease, letters, place);
    }
};

enum Place { Up, Left, Down, Right };
constexpr std::array<QPoint, 4> ways{{{0, -1}, {-1, 0}, {0, 1}, {1, 0}}};
const QStringList layouts{"ZQSD", "ЦФЫВ"};

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    /// The slow test `wayland` runs this under Weston, where Qt ignores a window's samples.
    void iconsAndRoundCornersHaveSmoothEdges() {
        const QTemporaryDir data;
        Window window(data);
        window.app.setRoute({"Home", "Nearby"});
        MainWindow& stage = window.stage.emplace(window.app, "Main.qml");
        stage.show();
        QVERIFY(eventually([&] { return stage.isExposed(); }));
        auto* button = qobject_cast<QQuickItem*>(window.await([](const QObject* object) {
            return object->property("main").toBool() && object->property("visible").toBool();
        }));
        QVERIFY(button);
        const auto* icon = qobject_cast<QQuickItem*>(within(
            button, [](const QObject* object) { return object->property("path").isValid(); }));
        QVERIFY(icon);
        const QImage picture = stage.grabWindow();
        const auto shadesOfGreen = [&](const QRectF& place) {
            const qreal ratio = stage.devicePixelRatio();
            const QImage part =
                picture.copy(QRectF(place.topLeft() * ratio, place.size() * ratio).toRect());
            QSet<int> shades;
            for (int at = 0; at < part.width() * part.height(); ++at) {
                shades.insert(qGreen(part.pixel(at % part.width(), at / part.width())) / 8);
            }
            return shades.size();
        };
        // A jagged edge has only the two colours that meet there.
        QVERIFY(shadesOfGreen(icon->mapRectToScene(icon->boundingRect())) >= 4);
        QVERIFY(shadesOfGreen(button->mapRectToScene({0, 0, 20, 20})) >= 4);
    }

    void azertyAndRussianKeysSteerInArena() {
        const QTemporaryDir data;
        Window window(data);
        QVERIFY(window.plays("arena", {{"target", 10'000}}));
        const auto* arena = window.await<ArenaModel>();
        QVERIFY(arena && eventually([&] { return arena->mine(); }));
        for (const QString& letters : layouts) {
            for (const Place place : {Up, Left, Down, Right}) {
                window.send(QEvent::KeyPress, letters, place);
                QVERIFY(eventually([&] { return arena->mine()->steering() == 100 * ways[place]; }));
                window.send(QEvent::KeyRelease, letters, place);
                QVERIFY(eventually([&] { return arena->mine()->steering().isNull(); }));
            }
        }
    }

    void azertyAndRussianKeysMoveTheCursorInDots() {
        const QTemporaryDir data;
        Window window(data);
        QVERIFY(window.plays("dots"));
        const auto* hand = window.await<DotsHand>();
        QVERIFY(hand);
        // The first key only shows the cursor.
        QTest::keyClick(&*window.stage, Qt::Key_Right);
        for (const QString& letters : layouts) {
            for (const Place place : {Down, Right, Up, Left}) {
                const QPointF before = hand->cursor();
                window.tap(letters, place);
                QCOMPARE(hand->cursor() - before, ways[place]);
            }
        }
    }

    void azertyAndRussianKeysAimAndSwapInBubbles() {
        const QTemporaryDir data;
        Window window(data);
        QVERIFY(window.plays("bubbles", {{"level", "queue: RG\nRRGG....\n"}}));
        const auto* aim = window.await<BubblesAim>();
        QVERIFY(aim);
        const BubblesSeat& mine = *aim->match()->mine();
        for (const QString& letters : layouts) {
            window.tap(letters, Left);
            QCOMPARE(aim->angle(), -1.0);
            window.tap(letters, Up);
            window.tap(letters, Right);
            QCOMPARE(aim->angle(), 1.0);
            window.tap(letters, Up);
            const auto next = mine.next();
            QVERIFY(mine.loaded() != next);
            window.tap(letters, Down);
            QVERIFY(eventually([&] { return mine.loaded() == next; }));
        }
    }

    void closingTheWindowStraightAfterAnEditLosesNothing() {
        const QTemporaryDir data;
        const auto openEasel = [](Window& window) {
            const auto isReady = [](const QObject* object) {
                return object->property("editable").toBool() && object->property("draft").isValid();
            };
            return window.opens("Page/bubbles/Workshop") ? window.await(isReady) : nullptr;
        };
        const auto textOn = [](const QObject* easel) {
            return easel->property("draft").value<QObject*>()->property("text").toString();
        };
        QString edited;
        {
            Window window(data);
            auto* easel = qobject_cast<QQuickItem*>(openEasel(window));
            QVERIFY(easel);
            const QString blank = textOn(easel);
            easel->forceActiveFocus();
            QTest::keyClick(&*window.stage, Qt::Key_Right);
            QTest::keyClick(&*window.stage, Qt::Key_Space);
            edited = textOn(easel);
            QVERIFY(edited != blank);
            QVERIFY(window.stage->close());
        }
        Window window(data);
        const QObject* easel = openEasel(window);
        QVERIFY(easel);
        QVERIFY(eventually([&] { return textOn(easel) == edited; }));
    }

    void aHostingWindowThatIsTerminatedTellsItsGuestAndForfeits() {
        const QTemporaryDir data;
        const QString folder = " --data-dir " + data.path();
        QTcpServer free;
        QVERIFY(free.listen(QHostAddress::LocalHost));
        const QString port = QString::number(free.serverPort());
        free.close();
        test::Program window("--host tictactoe --name Ann --port " + port + folder, "conquer");
        std::optional<test::Program> guest;
        QVERIFY(eventually(
            [&] { return guest.emplace("join --json 127.0.0.1:" + port).accepts("state"); }));
        // The window's own thread has seen the match once it has recorded it.
        const auto outcome = [&] {
            test::Program history("history --json" + folder);
            history.finish();
            return history.seen("match").value(0)["outcome"].toString();
        };
        QVERIFY(eventually([&] { return outcome() == "unfinished"; }) && guest->accepts("state"));

        window.process().terminate();
        QCOMPARE(guest->await("over")["winner"], 1);
        QCOMPARE(guest->await("error")["message"], "The host has left.");
        window.finish();
        QCOMPARE(outcome(), "loss");
    }

    // Qt takes the scale only as a program starts.
    void theScreensPassAtAScaleOf125Percent() {
        QProcess suite;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_SCALE_FACTOR", "1.25");
        suite.setProcessEnvironment(environment);
        suite.setProcessChannelMode(QProcess::ForwardedChannels);
        suite.start(test::programPath("conquer-qml-tests"),
                    {"-input", test::sourcePath("tests/qml/scaled")});
        QVERIFY(suite.waitForFinished(3 * test::patience));
        QCOMPARE(suite.exitStatus(), QProcess::NormalExit);
        QCOMPARE(suite.exitCode(), 0);
    }
};

const bool added = test::addSuite<WindowTest>();

} // namespace window_test

#include "window_test.moc"
