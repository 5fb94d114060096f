// A running window follows a designer's folder, and nothing that happens to that folder breaks it.
#include "app/gui/shell/main_window.h"
#include "tests/app/gui/running_app.h"
#include "tests/app/gui/skin_folder.h"
#include "tests/support/suite.h"
#include "tests/support/wait.h"

#include <QSignalSpy>

namespace live_editing_test {

using namespace conquer;
using namespace conquer::gui;
using test::eventually;

class LiveEditingTest : public QObject {
    Q_OBJECT

    std::optional<test::SkinFolder> design;
    std::optional<test::RunningApp> app;
    std::optional<MainWindow> window;

    void open(const QStringList& route) {
        QDir().mkpath(design->path());
        app->setRoute(route);
        app->skin()->edit(design->path());
        window.emplace(*app, "Main.qml").resize(390, 844);
        window->show();
    }

    bool shows(const char* colour, int fromRow = 0) {
        const QImage picture = window->grabWindow();
        const QRgb wanted = QColor(colour).rgb();
        for (int y = fromRow; y < picture.height(); y += fromRow > 0 ? 1 : 4) {
            for (int x = 0; x < picture.width(); x += 4) {
                if (picture.pixel(x, y) == wanted) {
                    return true;
                }
            }
        }
        return false;
    }

    bool comesToShow(const char* colour) {
        return eventually([&] { return shows(colour); });
    }

    /// By its border, at the foot of the window.
    bool showsErrorNotice() { return shows("#FFB8B8", window->height() - 40); }

    bool reports(const QString& start) {
        return eventually([&] { return window->errors().value(0).startsWith(start); });
    }

    /// A Panel of one colour.
    static QByteArray panelOf(const QByteArray& colour) {
        return "import QtQuick\n\nRectangle {\n    color: true ? \"" + colour + "\" : \"\"\n}\n";
    }

private slots:
    void init() {
        app.emplace(design.emplace().outside("data"));
        app->preferences()->setMusicVolume(0);
        app->preferences()->setEffectsVolume(0);
        app->preferences()->setReduceMotion(true);
        app->preferences()->remember("introduced", true);
    }

    void cleanup() {
        window.reset();
        app.reset();
    }

    void savedTokensAndPicturesShowWithoutEndingTheMatchOrItsScreen() {
        app->game()->play("dots", {"Ann"}, {}, {{"countdown", 0}, {"board", "RR/RR"}});
        open({"Home", "Room"});
        QVERIFY(eventually([&] { return app->game()->canAct(); }));
        const QSignalSpy phases(app->game(), &GameModel::phaseChanged);
        const QPointer<QQuickItem> scene = window->scene();
        QVERIFY(design->save("skin.json", "{\"panel\": \"#010203\"}") && comesToShow("#010203"));
        QVERIFY(design->save("cast/body.svg", test::plainPicture("#040506")) &&
                comesToShow("#040506"));
        QVERIFY(design->save("cast/body.svg", test::plainPicture("#070809")) &&
                comesToShow("#070809"));
        const QSignalSpy loads(&*window, &MainWindow::loaded);
        QVERIFY(design->save("sounds/win.wav", "RIFF") &&
                eventually([&] { return loads.count() > 0; }));
        QVERIFY(scene && phases.isEmpty());
        QCOMPARE(window->errors(), QStringList());
    }

    void aBadSaveShowsItsFileAndLineOverTheLastGoodScreensUntilItIsMended() {
        QVERIFY(design->save("controls/Panel.qml", panelOf("#010203")));
        open({"Home", "Settings"});
        QVERIFY(comesToShow("#010203"));
        // No open screen uses this file.
        QVERIFY(design->save("screens/JoinScreen.qml", "import QtQuick\n\nItem { colour: 1 }\n"));
        QVERIFY(reports("screens/JoinScreen.qml:3:") &&
                eventually([&] { return showsErrorNotice(); }));
        QVERIFY(shows("#010203"));
        QVERIFY(QFile::remove(design->path("screens/JoinScreen.qml")));
        QVERIFY(eventually([&] { return window->errors().isEmpty() && !showsErrorNotice(); }));
    }

    void aBadColourIsNamedInTokensAndInQml() {
        open({"Home", "Settings"});
        QVERIFY(design->save("skin.json", "{\"panel\": \"#010203\",\n\"text\": \"#12G\"}"));
        QVERIFY(reports("skin.json:2: text: “#12G” is not a colour") && comesToShow("#010203"));
        QVERIFY(design->save("skin.json", "{\"panel\": "));
        QVERIFY(reports("skin.json:1: This is not JSON") && shows("#010203"));
        QVERIFY(design->save("skin.json", "{}") &&
                design->save("controls/Panel.qml", panelOf("#12G")));
        QVERIFY(reports("controls/Panel.qml:4: “#12G” is not a colour"));
    }

    void aFileThatIsRenamedGivesWayToTheBuiltInOne() {
        app->game()->play("dots", {"Ann"}, {}, {{"countdown", 0}, {"board", "RR/RR"}});
        const auto tinted = [](const char* file, const QByteArray& colour) {
            QByteArray text = builtInFile(file).trimmed();
            text.chop(1);
            return text + "Rectangle { width: 20; height: 20; z: 9; color: \"" + colour +
                   "\" }\n}\n";
        };
        QVERIFY(design->save("skin.json", "{\"panel\": \"#070809\"}"));
        QVERIFY(
            design->save("controls/Pressable.qml", tinted("controls/Pressable.qml", "#010203")));
        QVERIFY(design->save("games/dots/Board.qml", tinted("games/dots/Board.qml", "#040506")));
        open({"Home", "Room"});
        for (const auto& [file, colour] : {std::pair{"games/dots/Board.qml", "#040506"},
                                           std::pair{"controls/Pressable.qml", "#010203"}}) {
            QVERIFY(comesToShow(colour));
            QVERIFY(QFile::rename(design->path(file), design->path(file) + ".old"));
            QVERIFY(
                eventually([&, colour = colour] { return !shows(colour) && shows("#070809"); }));
            QCOMPARE(window->errors(), QStringList());
        }
    }

    void aDesignersOwnFileThatIsRenamedIsReportedAndItsScreenStillOpens() {
        QVERIFY(design->save("screens/Mine.qml", panelOf("#010203")));
        QVERIFY(design->save("screens/JoinScreen.qml",
                             "import QtQuick\nimport \"../controls\"\n"
                             "AppScreen { Mine { anchors.fill: parent } }"));
        open({"Home"});
        QVERIFY(QFile::rename(design->path("screens/Mine.qml"), design->path("screens/Other.qml")));
        QVERIFY(reports("screens/JoinScreen.qml:3:"));
        const QList<QQuickItem*> items = window->scene()->findChildren<QQuickItem*>();
        const auto navigator = std::ranges::find_if(
            items, [](const QQuickItem* item) { return item->property("modals").isValid(); });
        QVERIFY(QMetaObject::invokeMethod(*navigator, "open", Q_ARG(QString, "Join")));
        QVERIFY(comesToShow("#010203"));
    }

    void reloadingGoesOnAfterTheFolderIsSwapped() {
        QVERIFY(design->save("skin.json", "{\"panel\": \"#010203\"}"));
        open({"Home", "Settings"});
        QVERIFY(comesToShow("#010203"));
        QVERIFY(QDir().rename(design->path(), design->outside("old")));
        QVERIFY(reports(design->path() + ": there is no such folder") && shows("#010203"));
        QVERIFY(design->save("skin.json", "{\"panel\": \"#040506\"}") && comesToShow("#040506"));
        QVERIFY(design->save("skin.json", "{\"panel\": \"#070809\"}") && comesToShow("#070809"));
        QCOMPARE(window->errors(), QStringList());
    }

    void aFontThatIsInUseCanBeOverwritten() {
        QFile font("/usr/share/fonts/opentype/inter/Inter-Black.otf");
        if (!font.open(QIODevice::ReadOnly)) {
            QSKIP("Inter is not installed there.");
        }
        QVERIFY(design->save("own.otf", font.readAll()));
        QVERIFY(design->save("skin.json", "{\"titleFont\": \"own.otf\"}"));
        QVERIFY(design->save("controls/Caption.qml",
                             "import QtQuick\nLabel { font.family: own.name\n"
                             "FontLoader { id: own; source: \"../own.otf\" } }"));
        open({"Home", "Settings"});
        QVERIFY(comesToShow("#FFD15C"));
        QCOMPARE(window->errors(), QStringList());
        // In place, as cp does it. New sizes then need letters that have not been read yet.
        QVERIFY(QFile::resize(design->path("own.otf"), 0));
        window->resize(1200, 1400);
        QVERIFY(shows("#FFD15C"));
        QVERIFY(reports("own.otf: this is not a whole font") && comesToShow("#FFD15C"));
    }
};

const bool added = test::addSuite<LiveEditingTest>();

} // namespace live_editing_test

#include "live_editing_test.moc"
