// The window's flags for designers: --export-qml, --check-skin and --screenshots.
#include "app/gui/shell/design_export.h"
#include "app/gui/skin/skin.h"
#include "tests/app/gui/skin_folder.h"
#include "tests/support/paths.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/support/wait.h"

#include <QImage>
#include <QLibraryInfo>

namespace design_tools_test {

using namespace conquer;
using namespace conquer::gui;

class DesignToolsTest : public QObject {
    Q_OBJECT

    std::optional<test::SkinFolder> design;

    /// The exit status, and what it printed.
    std::pair<int, QString> check(const QString& scenes = "^join$") {
        test::Program program("--check-skin " + design->path() + " --scenes " + scenes, "conquer");
        const int status = program.finish();
        return {status, QString::fromUtf8(program.output())};
    }

private slots:
    void init() { design.emplace(); }

    void anExportDiffersInNothingAndNeverReplacesAnEdit() {
        QVERIFY(!exportDesign({design->path()}) && !exportDesign({design->path()}));
        QStringList problems;
        QCOMPARE(Skin::read(design->path(), problems)->files().keys(), QStringList());
        QVERIFY(design->save("Theme.qml", "mine"));
        QVERIFY(exportDesign({design->path()})->details.front().ends_with("Theme.qml"));
        QCOMPARE(design->read("Theme.qml"), "mine");
        QVERIFY(!exportDesign({design->path(), {}, true}));
        QCOMPARE(design->read("Theme.qml"), builtInFile("Theme.qml"));
    }

    void qmllintKnowsTheModelsInAnExport() {
        const QString tool = QLibraryInfo::path(QLibraryInfo::BinariesPath) + "/qmllint";
        if (!QFile::exists(tool)) {
            QSKIP("qmllint is not installed.");
        }
        QVERIFY(!exportDesign({design->path()}));
        const auto lint = [&](const QStringList& files) {
            QProcess linter;
            linter.setWorkingDirectory(design->path());
            linter.setProcessChannelMode(QProcess::MergedChannels);
            linter.start(tool, files);
            linter.waitForFinished(test::patience);
            return linter.readAll();
        };
        QCOMPARE(lint({"Main.qml", "screens/HomeScreen.qml", "games/dots/Board.qml"}), "");
        QVERIFY(design->save("Mine.qml",
                             "import QtQuick\nimport Conquer\nText { text: App.game.gameID }"));
        QVERIFY(lint({"Mine.qml"}).contains("gameID"));
    }

    void aGoodSkinPassesTheCheck() {
        QVERIFY(design->save("skin.json", "{\"accent\": \"#7CE8F5\"}"));
        QVERIFY(design->save("Pieces.qml", builtInFile("Pieces.qml") + "// Mine.\n"));
        const auto [status, said] = check("^(home|dots-chains)$");
        QCOMPARE(said, "Nothing is wrong with this skin.\n");
        QCOMPARE(status, 0);
    }

    void theCheckNamesTheFileAndLineOfEachKindOfFault_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("said");
        const auto add = [](const char* name, const QString& file, const QByteArray& text,
                            const QString& said) { QTest::newRow(name) << file << text << said; };
        const QByteArray screen = "import QtQuick\nimport \"../controls\"\nMenuScreen {\n";
        add("colour", "skin.json", "{\n\"well\": \"#GG0000\"}",
            "^skin.json:2: well: .* not a colour");
        add("tokens' contrast", "skin.json", "{\n\"text\": \"#777\"}", "^skin.json:2: .* contrast");
        add("sound", "sounds/win.wav", "noise", "^sounds/win.wav: ");
        add("nested folder", "candy/skin.json", "{}", "^candy/skin.json: .* be skin.json");
        add("misnamed picture", "hills_dark.svg", test::plainPicture("red"),
            "^hills_dark.svg: .* be scenery/hills-dark.svg");
        add("misnamed sound", "sounds/win.mp3", "noise", "^sounds/win.mp3: .* be sounds/win.wav");
        add("syntax", "screens/JoinScreen.qml", screen + "Label {{", "^screens/JoinScreen.qml:4:");
        add("singleton", "Pieces.qml", "pragma Singleton\nimport QtQuick\nQtObject {{",
            "^Pieces.qml:3:");
        add("binding", "screens/JoinScreen.qml", screen + "Label { text: nothing.here }}",
            "^screens/JoinScreen.qml:4: ReferenceError");
        add("clipped text", "screens/JoinScreen.qml",
            screen + "Label { width: 40; wrapMode: Text.NoWrap; text: \"Far too long\" }}",
            "^screens/JoinScreen.qml:4:.* is cut short");
        add("text that its parent clips", "screens/JoinScreen.qml",
            "import QtQuick\nimport \"../controls\"\nAppScreen { Item { width: 40; height: 40\n"
            "clip: true; Label { text: \"Far too long\" }}}",
            "^screens/JoinScreen.qml:4:.* is cut short");
        add("drawn contrast", "screens/JoinScreen.qml",
            screen + "Label { color: \"#554488\"; text: \"Hardly there\" }}",
            "^screens/JoinScreen.qml:4:.* has a contrast of");
    }

    void theCheckNamesTheFileAndLineOfEachKindOfFault() {
        QFETCH(const QString, file);
        QFETCH(const QByteArray, text);
        QFETCH(const QString, said);
        QVERIFY(design->save(file, text));
        const auto [status, output] = check();
        QVERIFY2(output.contains(QRegularExpression(said)), qPrintable(output));
        QCOMPARE(status, 1);
    }

    void screenshotsOfBrokenScreensFailAndWriteNothing() {
        QVERIFY(design->save("screens/JoinScreen.qml", "import QtQuick\nItem {{"));
        test::Program program("--scenes ^home$ --qml-dir " + design->path() + " --screenshots " +
                                  design->outside("shots"),
                              "conquer");
        QCOMPARE(program.finish(), 1);
        QVERIFY(program.errors().contains("screens/JoinScreen.qml:2:"));
        QVERIFY(QDir(design->outside("shots")).isEmpty());
    }

    void theScreensThatTheFirstReleaseExportedStillLoad() {
        const QString archive = design->outside("old.tar");
        if (QProcess::execute("git", {"-C", test::sourcePath(""), "archive", "--output", archive,
                                      "77035c8:qml"}) != 0) {
            QSKIP("This copy of the source has no history.");
        }
        QVERIFY(QDir().mkpath(design->path()));
        QCOMPARE(QProcess::execute("tar", {"-xf", archive, "-C", design->path()}), 0);
        test::Program program("--scenes ^(home|lobby|dots-chains)$ --qml-dir " + design->path() +
                                  " --screenshots " + design->outside("shots"),
                              "conquer");
        QCOMPARE(program.finish(), 0);
        QVERIFY(!program.errors().contains(".qml"));
        QVERIFY(QFile::exists(design->outside("shots/dots-chains-390x844-dark.png")));
    }

    void noFlagWritesInTheDataFolderOrOverAnotherKindOfFile() {
        const QString data = design->outside("kept");
        for (const char* flag : {"--trace", "--export-qml", "--screenshots"}) {
            test::Program window(QString("%1 %2/new --force --data-dir %2").arg(flag, data),
                                 "conquer");
            QCOMPARE(window.finish(), 1);
            QVERIFY2(window.errors().contains("is in Conquer's data folder"), flag);
        }
        QVERIFY(!QFile::exists(data));

        const QString shoot = "--scenes ^history-empty$ --screenshots " + design->path();
        const QString picture = "history-empty-390x844-dark.png";
        QVERIFY(design->save(picture, "mine"));
        QCOMPARE(test::Program(shoot, "conquer").finish(), 1);
        QCOMPARE(design->read(picture), "mine");
        QCOMPARE(test::Program(shoot + " --force", "conquer").finish(), 0);
        QCOMPARE(QImage(design->path(picture)).size(), QSize(390, 844));
    }
};

const bool added = test::addSuite<DesignToolsTest>();

} // namespace design_tools_test

#include "design_tools_test.moc"
