// Card data, and deck text.
#include "engine/pyramid/deck.h"
#include "tests/support/suite.h"

#include <set>

namespace decks_test {

using namespace conquer;
using namespace conquer::pyramid;

const std::string six = "3 Asp\n3 Gecko\n3 Hedgehog\n3 Locust\n3 Scarab\n3 Clay Jar\n";
const std::string clean = "name: Mine\nChampion: Isha\n" + six + "3 Ibis\n3 Mason\n1 Lion\n";

std::string refusalOf(const std::string& text) {
    const std::optional<Reason> refusal = decks().read(linesOf(text)).refusal();
    return refusal ? spell(*refusal) : "";
}

class DecksTest : public QObject {
    Q_OBJECT

private slots:
    void thereAreEnoughCardsAndAStarterDeckForEachChampion() {
        QVERIFY(cards().minions.size() >= 30 && cards().champions.size() >= 4);
        std::set<std::string> champions;
        decltype(Face::keywords) keywords;
        for (const Item& item : decks().builtIn()) {
            const Deck deck = readDeck(linesOf(item.text())).deck;
            champions.insert(deck.champion);
            for (const Face& face : deck.faces()) {
                keywords |= face.keywords;
            }
        }
        QCOMPARE(champions.size(), cards().champions.size());
        QVERIFY(keywords.all());
    }

    void aNewCardIsOneLineAndMakesAnotherEdition() {
        const Cards one = *readCards(linesOf("minion: Sand Cat | 2 2/1 swift splash"));
        QCOMPARE(one.minion("sand cat")->keywordList(),
                 (std::vector{Keyword::Swift, Keyword::Splash}));
        QVERIFY(one.edition() !=
                readCards(linesOf("minion: Sand Cat | 2 2/2 swift splash"))->edition());
        QVERIFY(spell(readCards(linesOf("\nminion: Cat | 2 2/1 fly")).reason())
                    .starts_with("Line 2: “fly”"));
        QVERIFY(!readCards(linesOf("minion: Cat | 11 2/1")));
        QVERIFY(!readCards(linesOf("minion: Cat | 1 2/1\nminion: cat | 1 2/1")));
    }

    void aListAsPlayersWriteItReadsAsTheCleanOne() {
        for (const std::string& text : {
                 clean,
                 "NAME: Mine\r\n\r\nDeck\r\n" + six +
                     "3x ibis\r\n3 X MASON\r\nlion\r\nchampion:  isha",
                 "# mine\nAbout\nName Mine\nChampion\n1 Isha\n\nMain deck (25):\n" + six +
                     "Ibis x3 // birds\nMason\n2\tMason (PYR) 12\n0 Hippo\n1 "
                     "Lion\nSideboard\n-----\nCreatures (3)\n3 "
                     "Sphinx\n",
             }) {
            QCOMPARE(refusalOf(text), "");
            QCOMPARE(decks().read(linesOf(text)).items.at(0).text(), clean);
        }
    }

    void anIllegalDeckIsRefusedWithEveryReason() {
        QCOMPARE(refusalOf("4 Asp\n2 Lion\n3 lion\n2 Jakal\n"),
                 "Line 4: There is no card “Jakal”. Did you mean Jackal? The deck has no champion. "
                 "A deck needs at least 24 cards, and this has 9. Asp is in it 4 times, and the "
                 "most is 3. "
                 "Lion is in it 5 times, and the most is 3.");
        QCOMPARE(refusalOf(clean + "Champion: Khef"), "Line 12: A deck has only one champion.");
        QCOMPARE(refusalOf(clean + "Champion: Tamet"),
                 "Line 12: There is no champion “Tamet”. Did you mean Tamut?");
        QCOMPARE(refusalOf(clean + "-1 Lion"), "Line 12: A count cannot be less than 0.");
        QVERIFY(refusalOf(clean + "99999999999999999999 Hippo")
                    .starts_with("A deck may have at most 40"));
    }

    void aDeckHasTwentyFourToFortyCards() {
        for (const int size : {23, 24, 40, 41}) {
            std::string text = "Champion: Khef\n";
            for (int card = 0; card < size; ++card) {
                text += cards().minions[card / maxCopies].name + "\n";
            }
            QCOMPARE(refusalOf(text).empty(), size == 24 || size == 40);
        }
    }

    void readingGivesUpOnAFileOfNonsense() {
        std::string text;
        for (int line = 0; line < 20'000; ++line) {
            text += "no such card at all\n";
        }
        QCOMPARE(readDeck(linesOf(text)).faults.size(), 50U);
    }
};

const bool added = test::addSuite<DecksTest>();

} // namespace decks_test

#include "decks_test.moc"
