// The window around the screens: what it remembers, and how it serves a designer.
#include "app/gui/shell/main_window.h"
#include "tests/app/gui/running_app.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/support/wait.h"

#include <QDirIterator>
#include <QSaveFile>
#include <QSignalSpy>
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

/// Saves as most editors do, by renaming a new file over the old.
bool save(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    return file.open(QIODevice::WriteOnly) && file.write(bytes) >= 0 && file.commit();
}

bool shows(MainWindow& stage, const QColor& colour) {
    const QImage picture = stage.grabWindow();
    for (int y = 0; y < picture.height(); y += 4) {
        for (int x = 0; x < picture.width(); x += 4) {
            if (picture.pixelColor(x, y) == colour) {
                return true;
            }
        }
    }
    return false;
}

/// By its border, at the foot of the window. Higher up, an icon has the same colour.
bool showsErrorNotice(MainWindow& stage) {
    const QImage picture = stage.grabWindow();
    for (int y = picture.height() - 40; y < picture.height(); ++y) {
        if (picture.pixelColor(picture.width() / 4, y) == QColor("#FF8F8F")) {
            return true;
        }
    }
    return false;
}

class ShellTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder;
    std::optional<test::RunningApp> app;

    QString design(const QString& file = {}) const { return folder->filePath("design/" + file); }

private slots:
    void init() {
        app.reset();
        app.emplace(folder.emplace().path());
        app->preferences()->setMusicVolume(0);
        app->preferences()->setEffectsVolume(0);
    }

    void cleanupTestCase() { app.reset(); }

    void aSavedThemeShowsWithoutEndingTheMatch() {
        QVERIFY(!exportDesign({design()}));
        app->game()->play("dots", {"Ann"}, {}, {{"countdown", 0}, {"board", "RR/RR"}});
        app->setRoute({"Home", "Room"});
        MainWindow stage(*app, "Main.qml", {}, design());
        stage.show();
        QVERIFY(
            eventually([&] { return app->game()->canAct() && shows(stage, QColor("#FF6B6B")); }));
        const QSignalSpy phases(app->game(), &GameModel::phaseChanged);
        for (const char* colour : {"#010203", "#040506"}) {
            QVERIFY(save(design("Theme.qml"),
                         contentsOf(builtInQml + "/Theme.qml").replace("#FF6B6B", colour)));
            QVERIFY(eventually([&] { return shows(stage, QColor(colour)); }));
        }
        QCOMPARE(phases.count(), 0);
        QCOMPARE(stage.errors(), QStringList());
    }

    void aSavedPictureOrSoundReloadsToo() {
        QVERIFY(!exportDesign({design()}));
        app->setRoute({"Home", "Settings"});
        MainWindow stage(*app, "Main.qml", {}, design());
        // The logo is at the foot of the page.
        stage.resize(400, 1200);
        stage.show();
        QVERIFY(eventually([&] { return shows(stage, QColor("#2FD6A3")); }));
        QVERIFY(save(design("pictures/logo.svg"),
                     contentsOf(design("pictures/logo.svg")).replace("#2FD6A3", "#010203")));
        QVERIFY(eventually([&] { return shows(stage, QColor("#010203")); }));

        const QSignalSpy loads(&stage, &MainWindow::loaded);
        QVERIFY(save(design("sounds/win.wav"), contentsOf(design("sounds/loss.wav"))));
        QVERIFY(eventually([&] { return loads.count() == 1; }));
    }

    void anErrorShowsItsFileAndLineAndTheNextGoodSaveRecovers() {
        QVERIFY(!exportDesign({design()}));
        MainWindow stage(*app, "Main.qml", {}, design());
        stage.show();
        // No open screen uses this file.
        const QString file = design("screens/JoinScreen.qml");
        const QByteArray good = contentsOf(file);
        QVERIFY(save(file, "import QtQuick\n\nItem { colour: 1 }\n"));
        QVERIFY(eventually(
            [&] { return stage.errors().value(0).startsWith("screens/JoinScreen.qml:3:"); }));
        QVERIFY(stage.hasScene() && eventually([&] { return showsErrorNotice(stage); }));
        QVERIFY(save(file, good));
        QVERIFY(eventually([&] { return stage.errors().isEmpty() && !showsErrorNotice(stage); }));
    }

    void exportingNeverReplacesAnEdit() {
        QVERIFY(!exportDesign({design()}) && !exportDesign({design()}));
        QVERIFY(save(design("Theme.qml"), "mine"));
        QVERIFY(exportDesign({design()})->details.front().ends_with("Theme.qml"));
        QCOMPARE(contentsOf(design("Theme.qml")), "mine");
        QVERIFY(!exportDesign({design(), {}, true}));
        QCOMPARE(contentsOf(design("Theme.qml")), contentsOf(builtInQml + "/Theme.qml"));
    }

    void noFlagOfTheWindowWritesInTheDataFolderOrOverAnotherKindOfFile() {
        const QString data = folder->filePath("kept");
        for (const char* flag : {"--trace", "--export-qml", "--screenshots"}) {
            test::Program window(QString("%1 %2/new --force --data-dir %2").arg(flag, data),
                                 "conquer");
            QCOMPARE(window.finish(), 1);
            QVERIFY2(window.errors().contains("is in Conquer's data folder"), flag);
        }
        QVERIFY(!QFile::exists(data));

        const QString shoot = "--scenes ^history-empty$ --screenshots " + folder->path();
        const QString picture = folder->filePath("history-empty-390x844-dark.png");
        QVERIFY(save(picture, "mine"));
        QCOMPARE(test::Program(shoot, "conquer").finish(), 1);
        QCOMPARE(contentsOf(picture), "mine");
        QCOMPARE(test::Program(shoot + " --force", "conquer").finish(), 0);
        QCOMPARE(QImage(picture).size(), QSize(390, 844));
    }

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
