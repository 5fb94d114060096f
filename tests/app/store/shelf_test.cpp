// Levels and decks in the database and in files.
#include "app/store/item_file.h"
#include "app/store/shelf.h"
#include "engine/bubbles/level.h"
#include "engine/pyramid/deck.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QStringEncoder>
#include <QTemporaryDir>

namespace shelf_test {

using namespace conquer;
using namespace conquer::store;

const std::string red = "shots: 60\nR R . . . . . .\n";
const std::string blue = "shots: 60\nB B . . . . . .\n";

struct Home {
    QTemporaryDir folder;
    Database database{folder.path(), [](const Reason& /*sentence*/) {}};
    Shelf levels{database, bubbles::levels()};

    Words names() const {
        Words all;
        const Result<std::vector<Item>> own = levels.own();
        for (const Item& item : *own) {
            all.push_back(item.name);
        }
        return all;
    }

    Reading read(const Collection& collection, const QByteArray& bytes) const {
        const QString path = folder.filePath("file.txt");
        return test::writeFile(path, bytes) ? readItemFile(collection, path) : Reading{};
    }
};

template <class T>
std::string refusalIn(const Result<T>& result) {
    return result ? "" : spell(result.reason());
}

class ShelfTest : public QObject {
    Q_OBJECT

private slots:
    void aNameThatIsTakenIsReplacedOnlyOnRequestAndNeverIfBuiltIn() {
        const Home home;
        QVERIFY(home.levels.save("Mine", red, false));
        QCOMPARE(refusalIn(home.levels.save(" MINE ", blue, false)),
                 "You already have one called “Mine”.");
        QCOMPARE(home.levels.find("mine")->body, red);
        QVERIFY(home.levels.save("MINE", blue, true));
        QCOMPARE(home.levels.find("mine")->text(), "name: MINE\n" + blue);
        QCOMPARE(refusalIn(home.levels.save("heart", red, true)),
                 "“Heart” is built in. Choose another name.");
        QVERIFY(home.levels.remove("Heart"));
    }

    void anEmptyOrLongNameAndAnUnplayableLevelAreRefused() {
        const Home home;
        for (const QString& name :
             {QString(), QString(" \t\n"), QString("\u200b"), QString(41, u'x')}) {
            QVERIFY(!home.levels.save(name, red, true));
        }
        QVERIFY(!home.levels.save("Empty", "........\n", true));
        QVERIFY(home.levels.save(QString(40, u'x'), red, true));
        QCOMPARE(home.names().size(), 1U);
    }

    void anyNameIsSafeAndSurvivesAFile() {
        const Home home;
        for (const QString name :
             {"../x", "🎈🎈", "'; DROP TABLE items; --", "a # b // c", "NUL", "Ёж: <b>"}) {
            const Item item = *home.levels.save(name, red, false);
            const QString file = fileNameFor(item);
            QVERIFY(!file.contains(u'/') && !file.startsWith(u'.') && file != "NUL.txt");
            QVERIFY(!writeItemFile(bubbles::levels(), item, {home.folder.filePath(file)}));
            QCOMPARE(readItemFile(bubbles::levels(), home.folder.filePath(file)).items.at(0).name,
                     name.toStdString());
            QCOMPARE(home.levels.find(name)->body, red);
        }
    }

    void renamingAndDeletingTouchOnlyWhatIsNamed() {
        const Home home;
        QVERIFY(home.levels.save("One", red, false) && home.levels.save("Two", blue, false));
        QVERIFY(!home.levels.rename("One", "two", false) &&
                !home.levels.rename("Three", "Four", true));
        QVERIFY(home.levels.rename("One", "ONE", false));
        QCOMPARE(home.names(), (Words{"ONE", "Two"}));
        QCOMPARE(home.levels.rename("one", "Two", true)->body, red);
        QCOMPARE(home.names(), Words{"Two"});
        QVERIFY(home.levels.remove("One") && !home.levels.remove("two"));
        QVERIFY(home.names().empty());
    }

    void anImportNumbersAClashAndReplacesNothing() {
        const Home home;
        const std::string longest(40, 'x');
        QVERIFY(home.levels.save("set", blue, false));
        QVERIFY(home.levels.add(
            {{"", red}, {"", red}, {"Heart", red}, {longest, red}, {longest + "y", red}}, "Set"));
        QCOMPARE(home.names(),
                 (Words{"set", "Set 2", "Set 3", "Heart 2", longest, longest.substr(2) + " 2"}));
        QCOMPARE(home.levels.find("set")->body, blue);
    }

    void anImportThatWouldPassTheLimitAddsNothing() {
        const Home home;
        QVERIFY(home.levels.save("One", red, false));
        QCOMPARE(refusalIn(home.levels.add(std::vector<Item>(maxOwnItems, {"", red}), "Set")),
                 "You can keep at most 10000. Delete some first.");
        QCOMPARE(home.names(), Words{"One"});
    }

    void aDraftMayBeAnythingAndIsThereForTheNextStart() {
        Home home;
        QCOMPARE(*home.levels.draft(), "");
        QVERIFY(!home.levels.keepDraft("not a level"));
        Database other(home.folder.path(), {});
        QCOMPARE(*Shelf(other, bubbles::levels()).draft(), "not a level");
        QCOMPARE(*Shelf(other, pyramid::decks()).draft(), "");
        QVERIFY(!home.levels.keepDraft(""));
        QCOMPARE(*home.levels.draft(), "");
    }

    void aFileIsUtf8UnlessAByteOrderMarkSaysOtherwise() {
        const Home home;
        const QString text = QString::fromStdString("name: Café\n" + red);
        QCOMPARE(home.read(bubbles::levels(), text.toUtf8()).items.at(0).text(),
                 text.toStdString());
        for (const auto encoding :
             {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            QStringEncoder encoder(encoding, QStringConverter::Flag::WriteBom);
            QCOMPARE(home.read(bubbles::levels(), encoder(text)).items.at(0).text(),
                     text.toStdString());
        }
    }

    void aFileInAnotherEncodingIsRefusedWithHowToSaveIt() {
        const Home home;
        const QString text = QString::fromStdString("name: Café\n" + red);
        QByteArrayList files{QByteArray::fromStdString(red) + "name: Caf\xE9"};
        for (const auto encoding :
             {QStringConverter::Latin1, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            files.append(QByteArray(QStringEncoder(encoding)(text)));
        }
        for (const QByteArray& file : files) {
            QCOMPARE(spell(home.read(bubbles::levels(), file).refusal().value_or(Reason())),
                     "That is not UTF-8 text. Save it as UTF-8, and try again.");
        }
    }

    void aFileThatIsTooLargeOrNoTextIsRefused() {
        const Home home;
        QByteArray bytes = QByteArray::fromStdString(red).leftJustified(maxItemFileBytes, ' ');
        QCOMPARE(home.read(bubbles::levels(), bytes).items.size(), 1U);
        QCOMPARE(spell(*home.read(bubbles::levels(), bytes + ' ').refusal()),
                 "That is larger than the limit of 1 MB.");
        QCOMPARE(spell(*home.read(bubbles::levels(), QByteArray("\x89PNG\0\0", 6)).refusal()),
                 "That is not UTF-8 text. Save it as UTF-8, and try again.");
        QVERIFY(readItemFile(bubbles::levels(), home.folder.path()).refusal());
    }

    void aDeckFromCockatriceGivesItsMainZone() {
        const Home home;
        QByteArray cards;
        for (const char* name :
             {"Asp", "Gecko", "Locust", "Scarab", "Ibis", "Mason", "Lion", "Clay Jar"}) {
            cards += QByteArray("<card number=\"3\" name=\"") + name + "\"/>\n";
        }
        const auto cod = [](const QByteArray& inside) {
            return "<?xml version=\"1.0\"?>\n<cockatrice_deck version=\"1\">\n<deckname>A &amp; "
                   "B</deckname>\n" +
                   inside + "</cockatrice_deck>\n";
        };
        const QByteArray main = "<zone name=\"main\">\n" + cards + "</zone>\n";
        const Reading plain =
            home.read(pyramid::decks(),
                      cod(main + R"(<zone name="side"><card number="3" name="Hippo"/></zone>)"));
        QCOMPARE(plain.items.at(0).name, "A & B");
        QCOMPARE(pyramid::readDeck(linesOf(plain.items[0].body)).deck.size(), 24);
        QCOMPARE(spell(plain.remarks.at(0)), "That deck names no champion, so it has Neferi.");
        const Reading named =
            home.read(pyramid::decks(), cod("<comments>Fast\nChampion: Khef</comments>" + main));
        QVERIFY(named.items.at(0).body.starts_with("Champion: Khef\n") && named.remarks.empty());
        QVERIFY(spell(*home.read(pyramid::decks(), cod(main).replace("Gecko", "Geko")).refusal())
                    .starts_with("Line 6: There is no card “Geko”. Did you mean Gecko?"));
        QVERIFY(spell(*home.read(pyramid::decks(), cod(main).chopped(9)).refusal())
                    .starts_with("Line 14:"));
    }
};

const bool added = test::addSuite<ShelfTest>();

} // namespace shelf_test

#include "shelf_test.moc"
