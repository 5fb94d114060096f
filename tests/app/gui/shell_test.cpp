// The window around the screens: what it remembers.
#include "app/gui/shell/main_window.h"
#include "tests/app/gui/running_app.h"
#include "tests/support/suite.h"
#include "tests/support/wait.h"

#include <QDirIterator>
#include <QTemporaryDir>

namespace shell_test {

using namespace conquer;
using namespace conquer::gui;
using namespace std::chrono_literals;
using test::eventually;

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

class ShellTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder;
    std::optional<test::RunningApp> app;

private slots:
    void init() {
        app.reset();
        app.emplace(folder.emplace().path());
        app->preferences()->setMusicVolume(0);
        app->preferences()->setEffectsVolume(0);
    }

    void cleanupTestCase() { app.reset(); }

    void noScreenHoldsALiteralColourSizeOrDuration() {
        const QRegularExpression literal(
            "\"#[0-9A-Fa-f]{3,8}\"|[cC]olor: \"|(duration|interval|pixelSize|[wW]idth|[hH]eight|"
            "spacing|radius|[mM]argins?|[pP]adding): [1-9]\\d*$",
            QRegularExpression::MultilineOption);
        int files = 0;
        for (QDirIterator found(builtInQml, {"*.qml"}, QDir::Files, QDirIterator::Subdirectories);
             found.hasNext(); ++files) {
            const QString path = found.next();
            const QString match = literal.match(contentsOf(path)).captured();
            QVERIFY2(match.isEmpty() || path.endsWith("/Theme.qml"),
                     qPrintable(path + ": " + match));
        }
        QVERIFY(files > 50);
    }

    void settingsAndTheWindowsSizeComeBack() {
        Preferences& chosen = *app->preferences();
        chosen.setName("Jo, <b>Жанна</b>");
        chosen.setTheme("light");
        chosen.setReduceMotion(true);
        chosen.setLanguage("de");
        chosen.setCharacter(77);
        app->skin()->look();
        app->skin()->choose(":paper");
        {
            MainWindow stage(*app, "Main.qml");
            stage.keepSize();
            stage.show();
            stage.resize(400, 500);
            QVERIFY(
                eventually([&] { return chosen.recall("window", {}).toMap()["width"] == 400; }));
        }
        app.reset();
        app.emplace(folder->path());
        QCOMPARE(app->preferences()->name(), "Jo, <b>Жанна</b>");
        QVERIFY(!app->isDark() && app->preferences()->reducesMotion());
        QCOMPARE(app->preferences()->effectsVolume(), 0);
        QCOMPARE(app->preferences()->character(), 77);
        QCOMPARE(app->skin()->skin().tokenFile().about("name"), "Paper");
        QCOMPARE(app->game()->checkAddress("").left(3), "Gib");
        MainWindow stage(*app, "Main.qml");
        stage.keepSize();
        QCOMPARE(stage.size(), QSize(400, 500));
    }

    void aSoloResultBecomesTheBestOfItsKind() {
        GameModel& game = *app->game();
        game.play("dots", {"Ann"}, {}, {{"countdown", 0}, {"target", 2}});
        QVERIFY(eventually([&] { return game.canAct(); }));
        Random random({}, 0, 0);
        QVERIFY(game.act(0, *game.confirmed().game->hint(*game.shown(), 0, random)));
        QVERIFY(eventually([&] { return app->best()->isBeaten(); }));
        QCOMPARE(app->best()->bestFor("dots", {{"target", 2}}), app->best()->resultOf(&game));
        QCOMPARE(app->best()->bestFor("dots", {}), "");
    }

    void decorationRestsWithoutInputAndWakesWithIt() {
        const InputWatcher activity(10ms);
        QWindow window;
        QVERIFY(eventually([&] { return !activity.isLively(); }));
        QKeyEvent press(QEvent::KeyPress, Qt::Key_A, {});
        QCoreApplication::sendEvent(&window, &press);
        QVERIFY(activity.isLively() && activity.usesKeys());
    }

    void theKeysInTheWasdPositionsSteerWhateverTheLayout() {
        QCOMPARE(app->wasdDirection(Qt::Key_Z, 25), QPointF(0, -1));
        QCOMPARE(app->wasdDirection(Qt::Key_W, 52), QPointF());
    }
};

const bool added = test::addSuite<ShellTest>();

} // namespace shell_test

#include "shell_test.moc"
