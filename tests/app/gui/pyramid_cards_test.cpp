#include "app/gui/pyramid/pyramid_cards.h"
#include "app/gui/pyramid/pyramid_deck.h"
#include "tests/app/gui/cheap_deck.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QSet>

namespace pyramid_cards_test {

using namespace conquer;
using namespace conquer::gui;

QUrl pictureOf(const std::string& name) {
    return PyramidCards().pictureOf(QUrl("qrc:/qt/qml/ConquerUi/games/pyramid/art"),
                                    QString::fromStdString(name));
}

class PyramidCardsTest : public QObject {
    Q_OBJECT

private slots:
    void everyCardAndChampionHasAPictureOfItsOwn() {
        Words names{"No such card", pyramid::grub().name};
        for (const pyramid::Face& face : pyramid::cards().minions) {
            names.push_back(face.name);
        }
        for (const pyramid::Champion& champion : pyramid::cards().champions) {
            names.push_back(champion.name);
        }
        QSet<QByteArray> pictures;
        for (const std::string& name : names) {
            QFile file(u':' + pictureOf(name).path());
            QVERIFY2(file.open(QIODevice::ReadOnly), name.c_str());
            const QByteArray picture = file.readAll();
            QVERIFY2(!pictures.contains(picture), name.c_str());
            pictures.insert(picture);
        }
    }

    void aNameFromAHostNeverLeavesTheFolder() {
        for (const char* name : {"", "../../../pictures/logo", "asp.svg?", "/asp", "Скарабей"}) {
            QCOMPARE(pictureOf(name), pictureOf("unknown"));
        }
        QCOMPARE(pictureOf("Clay Jar").fileName(), "clay-jar.svg");
    }

    void aDeckSaysWhatIsWrongAsItIsEdited() {
        PyramidDeck deck;
        QCOMPARE(deck.faults().size(), 2);
        deck.setText(test::cheapDeck("Khef"));
        QCOMPARE(deck.faults(), QStringList());
        const QString card = QString::fromStdString(pyramid::cards().minions.front().name);
        QVERIFY(!deck.add(card) && !deck.add("No such card"));
        QVERIFY(deck.remove(card));
        QCOMPARE(deck.faults(), {"A deck needs at least 24 cards, and this has 23."});
    }

    void aDraftReadsBackAsItWasAndItsCurveCountsEveryCopy() {
        PyramidDeck deck;
        deck.setName("Two\nlines");
        QVERIFY(deck.add("Sphinx") && deck.add("sphinx"));
        PyramidDeck again;
        again.setText(deck.text());
        QCOMPARE(again.name(), "Two lines");
        QCOMPARE(again.size(), 2);
        QCOMPARE(again.curve().at(pyramid::cards().minion("Sphinx")->cost), 2);
    }
};

const bool added = test::addSuite<PyramidCardsTest>();

} // namespace pyramid_cards_test

#include "pyramid_cards_test.moc"
