#include "engine/core/match.h"
#include "engine/dots/game.h"
#include "net/core/link/address.h"
#include "net/core/wire/cbor.h"
#include "net/core/wire/cipher.h"
#include "net/core/wire/frames.h"
#include "net/core/wire/messages.h"
#include "net/core/wire/plain_text.h"
#include "tests/support/setup.h"
#include "tests/support/suite.h"

#include <QCborArray>
#include <QCborMap>

#include <rapidcheck.h>

namespace wire_test {

using namespace conquer;
using namespace conquer::net;

class WireTest : public QObject {
    Q_OBJECT

private slots:
    void composingKeepsThirtyAccentsOnALetter() {
        QCOMPARE(composed(QString("Zoe\u0308 \U0001F680")), u"Zo\u00eb \U0001F680");
        const QString accent = QChar(0x0316);
        QCOMPARE(composed("x" + accent.repeated(100'000) + "y"), "x" + accent.repeated(30) + "y");
    }

    void anAddressMayNameARoomOnAServer() {
        for (const char* room : {"Den", "Ann's <b>den</b> 2", "50% off? #1/2", "Жанна 🎈", ".."}) {
            for (const char* host : {"club.example", "fd00::7"}) {
                const Address address{host, usualPort, KeyPair::generate().publicKey, true, room};
                QCOMPARE(*parseAddress(address.invite()), address);
                QCOMPARE(parseAddress(address.text())->room, room);
                QVERIFY(address.fits(*parseAddress(address.text().toUpper())));
                QVERIFY(!address.fits(address.server()));
                QCOMPARE(*parseAddress(address.server().invite()), address.server());
            }
        }
        QVERIFY(!parseAddress("club.example/")->isServer);
    }

    void initTestCase() { qputenv("RC_PARAMS", "seed=1 max_success=400"); }

    void bytesThatAreNotOneValueAreRefused_data() {
        QTest::addColumn<QByteArray>("hex");
        QTest::newRow("nothing") << QByteArray();
        QTest::newRow("trailing bytes") << QByteArray("0101");
        QTest::newRow("cut short") << QByteArray("830102");
        QTest::newRow("a field with no value") << QByteArray("bf01ff");
        QTest::newRow("a repeated field") << QByteArray("a201010102");
        QTest::newRow("a named field") << QByteArray("a1616101");
        QTest::newRow("not UTF-8") << QByteArray("61ff");
        QTest::newRow("a huge text") << QByteArray("7a7fffffff");
        QTest::newRow("a huge list") << QByteArray("9b00000000ffffff00");
        QTest::newRow("a huge number") << QByteArray("1bffffffffffffffff");
        QTest::newRow("too deep") << QByteArray("81").repeated(maxNesting) + "01";
    }

    void bytesThatAreNotOneValueAreRefused() {
        QFETCH(QByteArray, hex);
        QVERIFY_THROWS_EXCEPTION(Malformed, fromCbor(QByteArray::fromHex(hex)));
    }

    void eachValueIsWrittenAsQtWritesIt() {
        List ours{{}, {true}, {false}, {Word{300, "word"}}, {Record{{70'000, {}, {List{}}}}}};
        QCborArray theirs{nullptr, true, false, 300, QCborMap{{70'000, QCborArray{}}}};
        for (int bits = 0; bits < 63; ++bits) {
            for (const qint64 near : {qint64{1} << bits, qint64{24}}) {
                for (const qint64 number : {near - 1, near, -near, -near - 1}) {
                    ours.push_back({std::int64_t{number}});
                    theirs.append(number);
                }
            }
            const QString text = QString("é🎈").repeated(bits);
            ours.push_back({text.toStdString()});
            theirs.append(text);
        }
        QCOMPARE(toCbor({ours}), theirs.toCborValue().toCbor());
    }

    void aKindOfMessageFromANewerVersionIsSkipped() {
        QVERIFY(!decode(QByteArray::fromHex("a11863a0")));
    }

    void aDamagedStateOrEventIsRefusedOrHarmless() {
        const Game& game = dots::game();
        Match match(game, test::setupOf(game, 2, "board=RR*R/GBB/YY?R"), {});
        const State first = match.state();
        match.act({1, 1}, test::actionOf(game, "down 1 1"));
        const QByteArray state = toCbor(game.write(match.state()));
        match.act({0, 1}, test::actionOf(game, "link 0 2 1 2"));
        int refused = 0;
        const auto damaged = [](QByteArray bytes) {
            bytes[*rc::gen::inRange<qsizetype>(0, bytes.size())] = *rc::gen::inRange<char>(0, 40);
            return fromCbor(bytes);
        };
        const bool holds = rc::check([&] {
            try {
                const bool isEvent = *rc::gen::arbitrary<bool>();
                State read = isEvent ? first : game.readState(damaged(state));
                for (int place = 1; isEvent && place < match.log().end(); ++place) {
                    const Value event = game.write(match.log().at(place).event);
                    game.apply(read,
                               game.readEvent(*rc::gen::inRange(0, 4) == 0 ? damaged(toCbor(event))
                                                                           : event));
                    game.check(read);
                }
                RC_ASSERT(!game.draw(read, {}).empty());
                game.predict(read, 1, test::actionOf(game, "up"));
            } catch (const Malformed&) {
                ++refused;
            }
        });
        QVERIFY(holds);
        QVERIFY(refused > 20);
    }

    void framesComeOutWholeHoweverTheStreamIsCut() {
        const bool holds = rc::check([](const std::vector<std::string>& packets) {
            QByteArray stream;
            for (const std::string& packet : packets) {
                stream += frame(QByteArray::fromStdString(packet));
            }
            FrameReader reader;
            std::vector<std::string> read;
            for (qsizetype at = 0, piece = *rc::gen::inRange(1, 40); at < stream.size();
                 at += piece) {
                reader.add(stream.mid(at, piece));
                while (const auto packet = reader.next()) {
                    read.push_back(packet->toStdString());
                }
            }
            RC_ASSERT(read == packets);
        });
        QVERIFY(holds);
    }

    void aFrameOverTheLimitIsRefusedFromItsLengthAlone() {
        FrameReader reader;
        reader.add(frame(QByteArray(maxFrameBytes, 'x')));
        QCOMPARE(reader.next()->size(), maxFrameBytes);
        reader.add(frame(QByteArray(maxFrameBytes + 1, 'x')).left(4));
        QVERIFY_THROWS_EXCEPTION(Malformed, reader.next());
    }

    void aNameIsPlainAndIsCutOnlyBetweenCharacters() {
        QCOMPARE(plainName(" A\x1b[2Jn\nn\u202e "), "A[2Jn n");
        QCOMPARE(plainName("<b>Жанна</b>"), "<b>Жанна</b>");
        QCOMPARE(plainName(QString("e\u0301").repeated(30)), QString("e\u0301").repeated(20));
        const QString family = "\U0001F468\u200D\U0001F469\u200D\U0001F467";
        QCOMPARE(plainName(family.repeated(20)), family.repeated(7));
    }

    void anAddressIsReadAsPeopleTypeIt() {
        const auto read = [](const QString& typed) {
            const Result<Address> address = parseAddress(typed);
            return address ? address->host + " " + QString::number(address->port) : "refused";
        };
        QCOMPARE(read(" 192.168.1.20 "), "192.168.1.20 27460");
        QCOMPARE(read("Kits-Laptop.local:80"), "kits-laptop.local 80");
        QCOMPARE(read("::1"), "::1 27460");
        QCOMPARE(read("[::1]:5"), "::1 5");
        QCOMPARE(read(Address{"10.0.0.1", 9}.invite()), "10.0.0.1 9");
        QCOMPARE(read("[fe80::1%wlan0]:5"), "fe80::1%wlan0 5");
        for (const char* wrong : {"", "192.168.1", "192.168.1/", "1.2.3.456", "a b", "host:0",
                                  "host:65536", "host:x", "http://host"}) {
            QCOMPARE(read(wrong), "refused");
        }
    }

    void anInviteCarriesTheKeyAndIsRefusedIfItIsCutShort() {
        const Address address{"fd00::7", usualPort, KeyPair::generate().publicKey};
        QCOMPARE(*parseAddress(" " + address.invite() + "&later=1\n"), address);
        QVERIFY(spell(parseAddress(address.invite().chopped(1)).reason()).find("cut short") !=
                std::string::npos);
    }

    void eachCounterPassesOnceInAnyOrderUnlessItIsTooOld() {
        ReplayWindow window;
        std::vector<int> passed;
        for (const int counter : {0, 0, 2, 1, 2, 100, 37, 36, 37, 100, 1000, 999, 100}) {
            if (window.admit(counter)) {
                passed.push_back(counter);
            }
        }
        QCOMPARE(passed, (std::vector{0, 2, 1, 100, 37, 1000, 999}));
    }
};

const bool added = test::addSuite<WireTest>();

} // namespace wire_test

#include "wire_test.moc"
