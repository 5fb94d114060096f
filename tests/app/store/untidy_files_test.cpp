// Levels and decks as editors and other programs save them.
#include "app/store/item_file.h"
#include "engine/bubbles/level.h"
#include "engine/pyramid/deck.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QStringEncoder>
#include <QTemporaryDir>

namespace untidy_files_test {

using namespace conquer;

const QString cards = "3 Asp\n3 Gecko\n3 Locust\n3 Scarab\n3 Ibis\n3 Mason\n3 Lion\n3 Clay Jar\n";

/// The text with each line ending, as plain UTF-8 and with each byte order mark.
QByteArrayList waysToSave(const QString& text) {
    QByteArrayList files;
    for (const char* ending : {"\n", "\r\n", "\r"}) {
        const QString ended = QString(text).replace("\n", ending);
        files.append(ended.toUtf8());
        for (const auto encoding :
             {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            QStringEncoder encode(encoding, QStringConverter::Flag::WriteBom);
            files.append(QByteArray(encode(ended)));
        }
    }
    return files;
}

class UntidyFilesTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder;

    /// Gives the text of the one item, or the refusal.
    std::string read(const Collection& collection, const QByteArray& bytes) const {
        const QString path = folder.filePath("file.txt");
        if (!test::writeFile(path, bytes)) {
            return "not written";
        }
        const Reading reading = store::readItemFile(collection, path);
        return reading.refusal() ? spell(*reading.refusal()) : reading.items.at(0).text();
    }

private slots:
    void textInAnotherEncodingOrInTwoIsRefusedFromAFileAndFromTheClipboard() {
        const std::string refusal = "That is not UTF-8 text. Save it as UTF-8, and try again.";
        for (const auto& [collection, body] :
             {std::pair(&pyramid::decks(), QByteArray("Champion: Khef\n" + cards.toUtf8())),
              std::pair(&bubbles::levels(), QByteArray("RR......\n"))}) {
            for (const char* head : {"name: Zo\xEB\x92s deck\n", "name: Zoë\x92s deck\n",
                                     "\xEF\xBB\xBF// Zoë\nname: Zo\xEB\n"}) {
                QCOMPARE(read(*collection, head + body), refusal);
                const Reading pasted =
                    store::readItemText(*collection, QString::fromUtf8(head + body));
                QCOMPARE(spell(pasted.refusal().value_or(Reason())), refusal);
            }
        }
    }

    void aLevelReadsAsTheCleanFileAndAFaultHasItsLine() {
        const std::string clean =
            read(bubbles::levels(), "name: Ёж\nshots: 9\nRG......\nB......\n");
        QVERIFY(clean.starts_with("name: Ёж\nshots: 9\n"));
        const QString untidy =
            "\n// mine\nLevel 1\nNAME: Ёж\n\nShots: 9\nr g . . . . . . # top row\n\nb......\n";
        for (const QByteArray& file : waysToSave(untidy)) {
            QCOMPARE(read(bubbles::levels(), file), clean);
        }
        for (const QByteArray& file : waysToSave(untidy + "ж.......")) {
            QVERIFY(read(bubbles::levels(), file).starts_with("Line 10: “ж” is not a cell."));
        }
    }

    void aDeckReadsAsTheCleanFileAndAFaultHasItsLine() {
        const std::string clean =
            read(pyramid::decks(), ("name: Ёж\nChampion: Khef\n" + cards).toUtf8());
        QVERIFY(clean.starts_with("name: Ёж\nChampion: Khef\n"));
        const QString untidy = "Deck\n\n# mine\nname: Ёж\nchampion: khef // slow\n\n" +
                               cards.toLower() + "; the end\n";
        for (const QByteArray& file : waysToSave(untidy)) {
            QCOMPARE(read(pyramid::decks(), file), clean);
        }
        for (const QByteArray& file : waysToSave(untidy + "2 jakal")) {
            QCOMPARE(read(pyramid::decks(), file),
                     "Line 16: There is no card “jakal”. Did you mean Jackal?");
        }
    }
};

const bool added = test::addSuite<UntidyFilesTest>();

} // namespace untidy_files_test

#include "untidy_files_test.moc"
