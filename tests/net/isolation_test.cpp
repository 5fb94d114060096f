// Players' text cannot reorder the sentence around it. tst_names checks what Qt then draws.
#include "net/core/link/isolated_address.h"
#include "net/core/wire/isolation.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

namespace isolation_test {

using namespace conquer;
using namespace conquer::net;

/// With ⟨ and ⟩ for the marks that open and close an isolate.
QString marked(QString text) {
    return text.replace(u'⟨', QChar(0x2068)).replace(u'⟩', QChar(0x2069));
}

class IsolationTest : public QObject {
    Q_OBJECT

private slots:
    void textFromLeftToRightIsLeftAsItIs() {
        for (const QString text :
             {"", "Ann", "Жанна 2", "王小明", "👩‍🚀", "100%1", "a\nb"}) {
            QCOMPARE(isolated(text), text);
        }
    }

    void anythingFromRightToLeftIsIsolatedOnce() {
        for (const QString text : {"שרה", "سارة 2", "Kit ש", "١٢", "Kit\u200f", "\U0001E900"}) {
            QCOMPARE(isolated(text), marked("⟨" + text + "⟩"));
            QCOMPARE(isolated(isolated(text)), isolated(text));
        }
        const QString list = marked("⟨שרה⟩, ⟨דוד⟩");
        QCOMPARE(isolated(list), list);
    }

    void noTextReachesPastItsIsolate() {
        const QString alphabet = marked("⟨⟩aש \n") + QChar(0x2029) + QChar(0x202b) + QChar(0x202c) +
                                 QChar(0x202e) + QChar(0x2066) + QChar(0x2067);
        QRandomGenerator random(1);
        for (int round = 0; round < 2000; ++round) {
            QString text = "ש";
            while (random.bounded(8) > 0) {
                text.insert(random.bounded(text.size() + 1),
                            alphabet[random.bounded(alphabet.size())]);
            }
            qsizetype depth = 0;
            for (const QChar letter : isolated(text)) {
                depth += marked("⟨").count(letter) - marked("⟩").count(letter);
                QVERIFY(depth >= (letter == u'ש' ? 1 : 0));
                QVERIFY(marked("⟨⟩aש ").contains(letter));
            }
            QCOMPARE(depth, 0);
        }
    }

    void eachDetailOfAReasonIsIsolatedAndStaysText() {
        const Reason reason =
            because("%1 leads %2 %3–0.", "שרה", "%3", 1).then(because("%1 left.", "דוד"));
        QCOMPARE(QString::fromStdString(spellIsolated(reason)),
                 marked("⟨שרה⟩ leads %3 1–0. ⟨דוד⟩ left."));
        QCOMPARE(spell(reason), "שרה leads %3 1–0. דוד left.");
    }

    void anAddressThatIsCopiedFromTheScreenStillNamesItsRoom() {
        const Address address = *parseAddress("192.0.2.1/שרה 2");
        QCOMPARE(isolatedText(address), marked("192.0.2.1/⟨שרה 2⟩"));
        QCOMPARE(parseAddress(isolatedText(address))->room, address.room);
    }
};

const bool added = test::addSuite<IsolationTest>();

} // namespace isolation_test

#include "isolation_test.moc"
