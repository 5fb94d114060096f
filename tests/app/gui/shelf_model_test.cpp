// A player's levels and decks as the window keeps them, and as they go along into a room.
#include "app/gui/shelf/shelf_model.h"
#include "app/gui/shell/app.h"
#include "tests/app/gui/running_app.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/support/wait.h"

#include <QAbstractItemModelTester>
#include <QDir>
#include <QSignalSpy>
#include <QTemporaryDir>

namespace shelf_model_test {

using namespace conquer;
using namespace conquer::gui;
using test::eventually;
using test::Program;

const QString reds = QStringLiteral("R R R . . . . .\n");
const QString blues = QStringLiteral("B B B . . . . .\n");

struct OpenShelf : ShelfModel {
    OpenShelf(App& app, const QString& game) {
        setArchive(app.archive());
        setGameId(game);
    }

    /// The arguments of the signal that answers `ask`.
    template <class Signal, class Ask>
    QVariantList answer(Signal signal, const Ask& ask) {
        const QSignalSpy spy(this, signal);
        ask();
        return eventually([&] { return !spy.isEmpty(); }) ? spy.front() : QVariantList();
    }

    bool keeps(const QString& name, const QString& text) {
        return !answer(&ShelfModel::saved, [&] { save(name, text, true); }).isEmpty();
    }

    QString bodyOf(const QString& name) const { return get(indexOf(name))["body"].toString(); }
};

Words championsIn(const GameModel& model) {
    return eventually([&] { return model.phase() == GameModel::Playing; })
               ? model.confirmed().game->brought(*model.confirmed().state)
               : Words();
}

QString addressOf(const GameModel& host) {
    return eventually([&] { return !host.addresses().isEmpty(); })
               ? "127.0.0.1:" + host.addresses().front().section(u':', -1)
               : QString();
}

class ShelfModelTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder;
    std::optional<test::RunningApp> app;

    void restart() {
        app.reset();
        app.emplace(folder->filePath("data"));
    }

    QUrl file(const QString& name) const { return QUrl::fromLocalFile(folder->filePath(name)); }

private slots:
    void init() {
        app.reset();
        app.emplace(folder.emplace().filePath("data"));
    }

    void cleanupTestCase() { app.reset(); }

    void ownOnesFollowThoseBuiltInAndEveryInstanceKeepsInStep() {
        OpenShelf one(*app, "bubbles");
        const OpenShelf other(*app, "bubbles");
        const OpenShelf decks(*app, "pyramid");
        const QAbstractItemModelTester tester(&one);
        const QSignalSpy resets(&one, &ShelfModel::modelReset);
        const int builtIn = one.count();
        QVERIFY(builtIn > 0 && one.get(0)["builtIn"].toBool());
        QCOMPARE(one.get(0)["value"], one.get(0)["name"]);

        QVERIFY(one.keeps("../x", reds) && one.keeps("Жук 🐞", blues) && one.keeps("Last", reds));
        QCOMPARE(other.indexOf("жук 🐞"), builtIn + 1);
        QCOMPARE(other.nameIn(other.valueOf("../X")), "../x");
        QCOMPARE(one.answer(&ShelfModel::renamed, [&] { one.rename("../x", "last", true); }),
                 (QVariantList{"../x", "last"}));
        QCOMPARE(one.answer(&ShelfModel::saved, [&] { one.duplicate("last"); }).value(0), "last 2");
        QCOMPARE(one.answer(&ShelfModel::removed, [&] { one.remove("LAST"); }).value(0), "last");
        QCOMPARE(other.count(), builtIn + 2);
        QCOMPARE(other.bodyOf("Жук 🐞"), one.bodyOf("Жук 🐞"));
        QCOMPARE(decks.count(), decks.builtInCount());
        QCOMPARE(resets.count(), 0);
    }

    void anEditIsSeenByOthersAfterItsScreenHasClosed() {
        const OpenShelf other(*app, "bubbles");
        OpenShelf(*app, "bubbles").save("Mine", reds, false);
        QVERIFY(eventually([&] { return other.has("Mine"); }));
    }

    void aBadNameOrTextChangesNothing() {
        OpenShelf shelf(*app, "bubbles");
        QVERIFY(shelf.keeps("Mine", reds));
        const QString before = shelf.bodyOf("Mine");
        for (const QString& name :
             {QString(" "), QString(41, u'x'), shelf.get(0)["name"].toString().toUpper()}) {
            QVERIFY2(!shelf.checkName(name).isEmpty(), qPrintable(name));
        }
        QCOMPARE(shelf.checkName("Mine"), "");
        const auto refusal = [&](const auto& ask) {
            return shelf.answer(&ShelfModel::refused, ask).value(0).toStringList().value(0);
        };
        QVERIFY(refusal([&] { shelf.save("mine", blues, false); }).contains("already have"));
        QVERIFY(refusal([&] {
                    shelf.importText("shots: many\n" + reds);
                }).contains(QRegularExpression("^Line 1: .*many")));
        QVERIFY(refusal([&] { shelf.importFile(file("none.txt")); }).contains("cannot be read"));
        QVERIFY(refusal([&] { shelf.remove("Yours"); }).contains("Nothing is called"));
        QCOMPARE(shelf.count(), shelf.builtInCount() + 1);
        QCOMPARE(shelf.bodyOf("Mine"), before);
    }

    void anImportReplacesNothing() {
        OpenShelf shelf(*app, "bubbles");
        QVERIFY(shelf.keeps("Mine", reds));
        QCOMPARE(
            shelf.answer(&ShelfModel::exported, [&] { shelf.exportFile("Mine", file("a 2.txt")); }),
            QVariantList{"a 2.txt"});
        const QVariantList imported =
            shelf.answer(&ShelfModel::imported, [&] { shelf.importFile(file("a 2.txt")); });
        QCOMPARE(imported.value(0).toStringList(), QStringList{"Mine 2"});
        QCOMPARE(shelf.bodyOf("Mine 2"), shelf.bodyOf("Mine"));
    }

    void anExportGoesToTheVeryFileThatWasChosen() {
        OpenShelf shelf(*app, "bubbles");
        for (const QString& text : {reds, blues}) {
            QVERIFY(shelf.keeps("Mine", text));
            QCOMPARE(shelf.answer(&ShelfModel::exported,
                                  [&] { shelf.exportFile("Mine", file("a.txt")); }),
                     QVariantList{"a.txt"});
        }
        shelf.answer(&ShelfModel::imported, [&] { shelf.importFile(file("a.txt")); });
        QCOMPARE(shelf.bodyOf("Mine 2"), shelf.bodyOf("Mine"));
    }

    void whatAnotherCopyHasSavedIsNotReplacedUnasked() {
        OpenShelf shelf(*app, "bubbles");
        QVERIFY(shelf.keeps("Mine", reds));
        const QString base = shelf.stampOf("Mine");
        App elsewhere(folder->filePath("data"));
        OpenShelf other(elsewhere, "bubbles");
        QVERIFY(other.keeps("Mine", blues));

        QCOMPARE(shelf.answer(&ShelfModel::contested, [&] { shelf.saveOver("Mine", reds, base); }),
                 QVariantList{"Mine"});
        QCOMPARE(shelf.bodyOf("Mine"), other.bodyOf("Mine"));
        shelf.answer(&ShelfModel::saved,
                     [&] { shelf.saveOver("Mine", reds, shelf.stampOf("Mine")); });
        QCOMPARE(shelf.stampOf("Mine"), base);
    }

    void anotherCopysDraftGoesToTheShelfBeforeItIsOverwritten() {
        OpenShelf shelf(*app, "bubbles");
        QVERIFY(eventually([&] { return shelf.isLoaded(); }));
        {
            App elsewhere(folder->filePath("data"));
            OpenShelf other(elsewhere, "bubbles");
            other.keepDraft("name: Theirs\n" + blues, "their base");
            QVERIFY(other.keeps("Theirs", reds));
        }
        QCOMPARE(shelf.answer(&ShelfModel::rescued, [&] { shelf.keepDraft(reds); }),
                 QVariantList{"Theirs 2"});
        QVERIFY(shelf.bodyOf("Theirs 2").contains("B B B"));
        shelf.keepDraft(blues, "base");

        restart();
        const OpenShelf later(*app, "bubbles");
        QVERIFY(eventually([&] { return later.isLoaded(); }));
        QCOMPARE(later.count(), later.builtInCount() + 2);
        QCOMPARE(later.draft(), blues);
        QCOMPARE(later.draftBase(), "base");
    }

    void anotherCopysDraftThatCannotBePlayedGoesIntoAFile() {
        OpenShelf shelf(*app, "bubbles");
        QVERIFY(eventually([&] { return shelf.isLoaded(); }));
        {
            App elsewhere(folder->filePath("data"));
            OpenShelf other(elsewhere, "bubbles");
            other.keepDraft("half a level");
            QVERIFY(other.keeps("Theirs", reds));
        }
        const QVariantList told =
            shelf.answer(&ShelfModel::refused, [&] { shelf.keepDraft(reds); });
        const QFileInfoList kept = QDir(folder->filePath("data")).entryInfoList({"draft-*.txt"});
        QCOMPARE(kept.size(), 1);
        QVERIFY(told.value(0).toStringList().value(0).contains(kept.front().fileName()));
        QCOMPARE(test::bytesOf(kept.front().filePath()), "half a level");
    }

    void aDeckCalledRandomIsNotAnyStarterDeck() {
        OpenShelf decks(*app, "pyramid");
        app->game()->belongings()->bring("deck", "random");
        QVERIFY(decks.keeps("random", decks.bodyOf("Old Stones")));
        QCOMPARE(app->game()->belongings()->values().value("deck"), "random");
    }

    void theLastDraftIsThereAfterClosingAtOnce() {
        {
            OpenShelf shelf(*app, "bubbles");
            for (int stroke = 1; stroke <= 200; ++stroke) {
                shelf.keepDraft(QString::number(stroke));
            }
        }
        restart();
        const OpenShelf shelf(*app, "bubbles");
        QVERIFY(eventually([&] { return shelf.isLoaded(); }));
        QCOMPARE(shelf.draft(), "200");
    }

    void aDeckIsRememberedAndFollowsItsEdits() {
        {
            OpenShelf decks(*app, "pyramid");
            QVERIFY(decks.keeps("Mine", decks.bodyOf("Noon Raid")));
            app->game()->belongings()->bring("deck", decks.valueOf("Mine"));
            QVERIFY(decks.keeps("Mine", decks.bodyOf("Old Stones")));
            decks.answer(&ShelfModel::renamed, [&] { decks.rename("Mine", "Best", false); });
        }
        restart();
        QCOMPARE(app->game()->belongings()->describe("pyramid"), "Best");
        app->game()->play("pyramid", {"Ann"}, {"easy"}, {});
        QCOMPARE(championsIn(*app->game()).at(0), "Khef");

        OpenShelf decks(*app, "pyramid");
        QVERIFY(eventually([&] { return decks.isLoaded(); }));
        decks.answer(&ShelfModel::removed, [&] { decks.remove("Best"); });
        QCOMPARE(app->game()->belongings()->describe("pyramid"), "");
    }

    void aRememberedDeckThatIsNoLongerLegalKeepsNobodyOut() {
        app->preferences()->remember(
            "brought", QVariantMap{{"deck", "name: Old\n3 Unicorn\n"}, {"hat", "tall"}});
        restart();
        QCOMPARE(app->game()->belongings()->values(), QVariantMap());
        GameModel host;
        host.host("pyramid", "Ben", 1, {}, {}, 0);
        app->game()->join(addressOf(host), "Ann");
        QCOMPARE(championsIn(*app->game()).size(), 2);
    }

    void eachSideBringsItsDeckAndMayChangeItInTheLobby() {
        GameModel host;
        GameModel guest;
        const QSignalSpy phases(&guest, &GameModel::countdownChanged);
        host.openLobby("pyramid", "Ann", {}, 0);
        guest.belongings()->bring("deck", "River Folk");
        guest.join(addressOf(host), "Ben");
        QVERIFY(eventually([&] { return host.lobby()->guests() == 1; }));
        host.belongings()->bring("deck", "Old Stones");
        host.lobby()->start();
        QCOMPARE(championsIn(guest), (Words{"Khef", "Tamut"}));
        QCOMPARE(phases.count(), 0);

        guest.resign();
        QVERIFY(eventually([&] { return guest.phase() == GameModel::Over; }));
        guest.belongings()->bring("deck", "Noon Raid");
        guest.playAgain();
        host.playAgain();
        QCOMPARE(championsIn(guest), (Words{"Khef", "Neferi"}));
    }

    void theCommandLineTakesADeckFromAFile() {
        OpenShelf decks(*app, "pyramid");
        decks.answer(&ShelfModel::exported, [&] { decks.exportFile("Old Stones", file("d.txt")); });
        GameModel host;
        host.host("pyramid", "Ann", 1, {}, {{"deck", "River Folk"}}, 0);
        const Program window(
            "--join " + addressOf(host) + " --set deck=" + folder->filePath("d.txt"), "conquer");
        QCOMPARE(championsIn(host), (Words{"Tamut", "Khef"}));

        Program wrong("--host bubbles --set level=nowhere", "conquer");
        QCOMPARE(wrong.finish(), 2);
        QVERIFY(wrong.errors().contains("nowhere"));
        QCOMPARE(Program("--join 127.0.0.1:1 --set health=3", "conquer").finish(), 2);
    }

    void aLevelsBestAndStarsAreKeptWithIt() {
        const QVariantMap settings{{"countdown", 0},
                                   {"level", "name: Short\nqueue: R\n. . . R R . . .\n"}};
        GameModel& game = *app->game();
        QCOMPARE(app->best()->starsFor("bubbles", settings), 0);
        game.play("bubbles", {"Ann"}, {}, settings);
        QVERIFY(eventually([&] { return game.canAct(); }));
        const Game& rules = *game.confirmed().game;
        QVERIFY(game.act(0, *rules.parse({"shoot", "0"})));
        QVERIFY(eventually([&] { return app->best()->isBeaten(); }));
        QCOMPARE(app->best()->starsFor("bubbles", settings), 3);
        const std::string category = rules.feat(*game.confirmed().state)->category;
        QCOMPARE(app->best()->recordOf("bubbles", QString::fromStdString(category)),
                 (QVariantMap{{"best", app->best()->resultOf(&game)}, {"stars", 3}}));
        QCOMPARE(app->best()->recordOf("bubbles", "other"),
                 (QVariantMap{{"best", ""}, {"stars", 0}}));
    }
};

const bool added = test::addSuite<ShelfModelTest>();

} // namespace shelf_model_test

#include "shelf_model_test.moc"
