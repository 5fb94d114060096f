// Invites and addresses as they arrive from messengers, e-mails and keyboards.
#include "net/core/link/address.h"
#include "net/core/link/invite_search.h"
#include "net/core/room/room_code.h"
#include "net/core/wire/cipher.h"
#include "net/core/wire/plain_text.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QUrl>

namespace invite_test {

using namespace conquer;
using namespace conquer::net;

/// Its text starts with "----" and has "____" before its last letter.
QByteArray awkwardKey() {
    return parseKey("----aaaabbbbccccddddeeeeffffgggghhhhii____8");
}

Address playersRoom() {
    return {.host = "192.0.2.1",
            .key = awkwardKey(),
            .otherHosts = {"198.51.100.1", "fe80::1"},
            .pass = "00112233445566778899"};
}

QList<Address> everyKind() {
    return {playersRoom(),
            {"192.0.2.1", 4000, awkwardKey()},
            {"fd00::7", usualPort, awkwardKey(), true},
            {"club.example", usualPort, awkwardKey(), true, {}, {}, {"fd00::7"}},
            {"club.example", usualPort, awkwardKey(), true, "Ann's #1 🎈 Ж"},
            {"club.example", usualPort, awkwardKey(), true, "Den", {}, {"192.0.2.1"}},
            {.host = {}, .key = awkwardKey(), .device = "00:1A:7D:DA:71:13"}};
}

QString read(const QString& text) {
    const Result<Address> address = parseAddress(text);
    return address ? address->invite() : QString::fromStdString(spell(address.reason()));
}

QString fullWidth(QString text) {
    for (QChar& letter : text) {
        letter = QChar(letter.unicode() + 0xfee0);
    }
    return text;
}

class InviteTest : public QObject {
    Q_OBJECT

private slots:
    void anInviteIsFoundInWhateverSurroundsIt_data() {
        QTest::addColumn<QString>("form");
        for (const char* form : {"@",
                                 "Join me: @ see you",
                                 "@.",
                                 "@...",
                                 "@,2 players",
                                 "@!?",
                                 "@-see you",
                                 "<@>",
                                 "(@)",
                                 "[@]",
                                 "\"@\"",
                                 "'@'",
                                 "„@“",
                                 "«\u00a0@\u00a0»",
                                 "「@」",
                                 "`@`",
                                 "**@**",
                                 "_@_",
                                 "~@~",
                                 "来玩吧@。快点",
                                 "@؟",
                                 "@।",
                                 "🎲@🎉",
                                 "@™️",
                                 "\u200e@\u200f",
                                 "\u2067@\u2069",
                                 "\ufeff@",
                                 "Hi,\r\n\r\n@\r\nbe there at 8\r\n",
                                 "> @\n> bye",
                                 "[Join](@)",
                                 "[@](@)",
                                 "<@|Join Ann>",
                                 "<@|@>",
                                 "@@",
                                 "@ (again: @)",
                                 "<a href=\"@\">join</a>",
                                 "&lt;@&gt;",
                                 "@&nbsp;now",
                                 "@ & bring snacks",
                                 "See https://example.org/?a=b and @",
                                 "Open this conquer:// link: @",
                                 "@&later=1"}) {
            QTest::newRow(QByteArray(form).simplified()) << form;
        }
    }

    void anInviteIsFoundInWhateverSurroundsIt() {
        QFETCH(QString, form);
        for (const Address& address : everyKind()) {
            const QString text = QString(form).replace("@", address.invite());
            QCOMPARE(read(text), address.invite());
            QCOMPARE(*parseAddress(text), address);
        }
    }

    void anInviteIsReadHoweverItWasRewritten() {
        for (const Address& address : everyKind()) {
            const QString invite = address.invite();
            const QString encoded = QUrl::toPercentEncoding(invite);
            const qsizetype hostEnd = invite.indexOf(QRegularExpression("[/?]"), 10);
            for (const QString& text :
                 {QString(invite).replace("&", "&amp;"),
                  QString(invite).replace("&", "&amp;amp;"),
                  invite.left(hostEnd).toUpper() + invite.mid(hostEnd),
                  fullWidth(invite),
                  QString(invite).replace(".", "。"),
                  QString(invite).replace("_", "\\_"),
                  QString(invite).replace("--", "—"),
                  encoded,
                  QString(invite).replace("#", "%23"),
                  QString(invite).replace("/pass", "%2Fpass"),
                  QString(invite).replace("/", "&#x2F;").replace("=", "&#61;"),
                  QString(invite).replace("=", "\\u003d"),
                  "https://" + invite.mid(10),
                  "conquer:/" + invite.mid(10),
                  "https://mail.example/?url=" + QString(QUrl::toPercentEncoding(encoded)) + "&x=1",
                  encoded.left(50) + "\n" + encoded.mid(50),
                  QUrl(invite).isValid() ? QUrl(invite).toString() : invite,
                  "Here: " + invite.mid(10) + ".",
                  "[" + invite.left(40) + "…](" + invite + ")",
                  "<" + invite + "|" + invite.left(20) + "...>"}) {
                QVERIFY2(read(text) == invite, qUtf8Printable(text + " gives " + read(text)));
            }
        }
    }

    void aLineBreakOrAnInvisibleMarkMayBeAnywhereInAnInvite() {
        for (const Address& address : everyKind()) {
            const QString invite = address.invite();
            for (const char* intruder : {"\n", " \r\n> ", "\u200b", "\u00ad", "\u202b"}) {
                for (qsizetype at = 0; at < invite.size(); ++at) {
                    const QString text = "Come! " + QString(invite).insert(at, intruder) + " ok";
                    QVERIFY2(read(text) == invite, qUtf8Printable(text + " gives " + read(text)));
                }
            }
        }
    }

    void anInviteThatIsCutOffNeverPassesWithoutItsKey() {
        for (const Address& address : everyKind()) {
            const QString invite = address.invite();
            const qsizetype query = invite.indexOf('?');
            for (qsizetype end = query + 1; end < query + 5 + 43; ++end) {
                for (const char* form : {"%1", "Join %1.", "%1 immediately", "%1\nimmediately"}) {
                    const QString text = QString(form).arg(invite.left(end));
                    QVERIFY2(read(text).contains("cut short"), qUtf8Printable(text));
                }
            }
        }
        QVERIFY(read("Join me: conquer://192.0.2.1:274").contains("cut short"));
        QVERIFY(read(playersRoom().invite().chopped(1) + " bye").contains("cut short"));
        QVERIFY(!parseAddress("192.0.2.1:27460?ke"));
    }

    void twoDifferentInvitesAreRefused() {
        const QString invite = playersRoom().invite();
        const QString other = Address{"192.0.2.1", usualPort, QByteArray(keyBytes, 'k')}.invite();
        const QString elsewhere = playersRoom().onlyAt("192.0.2.9").invite();
        for (const QString& text :
             {invite + " or " + other, other + invite, invite + " or " + other.mid(10),
              "[" + invite + "](" + elsewhere + ")", invite + "\n" + other.chopped(9),
              invite + " " + QUrl::toPercentEncoding(other)}) {
            QVERIFY2(read(text).contains("more than one invite"), qUtf8Printable(text));
        }
    }

    void aTextThatIsTooLongIsRefused() {
        const QString longest = playersRoom().invite().rightJustified(maxAddressTextLength, u'é');
        QCOMPARE(read(longest), playersRoom().invite());
        QVERIFY(read(longest + ' ').contains("longer than 10000 characters"));
    }

    void aShellTakesARoomsInviteWithoutQuotes() {
        QCOMPARE(playersRoom().invite(),
                 "conquer://192.0.2.1:27460?key=" + spellKey(awkwardKey()) +
                     "#also=198.51.100.1,fe80::1/pass=" + playersRoom().pass);
    }

    void eachHostHasOneSpelling() {
        const QList<std::pair<QString, QStringList>> spellings{
            {"192.0.2.1:27460",
             {"１９２。０。２。１：２７４６０", "۱۹۲٫۰٫۲٫۱:۲۷۴۶۰", "१९२.०.२.१",
              "\u200e192.0.2.1\u200f", "192.0.2.1.", "地址192.0.2.1见", "192.0.2.1🎲",
              "<192.0.2.1>", "[192.0.2.1]", "I am at 192.0.2.1:27460, come at 8!",
              "::ffff:192.0.2.1", "[::FFFF:c000:201]:27460", "192.0.2.1:027460"}},
            {"club.example:27460",
             {"CLUB.Example", "club.example.", "club.example.:27460", "“club.example”",
              "club\u00ad.example!", "ｃｌｕｂ．ｅｘａｍｐｌｅ", "CONQUER://club.example"}},
            {"[2001:db8::1]:27460",
             {"2001:DB8:0:0:0:0:0:1", "[2001:0db8::0001]", "'2001:db8::1'"}}};
        for (const auto& [spelling, typed] : spellings) {
            for (const QString& text : typed) {
                QCOMPARE(read(text), "conquer://" + spelling);
            }
        }
        for (const char* unclear : {"192.0.2.1 or 192.0.2.2", "192.0.2.1 port 4000",
                                    "at 192.0.2.1:99999", "at 192.0.2.1.5", "me@192.0.2.1"}) {
            QVERIFY2(!parseAddress(unclear), unclear);
        }
    }

    void aRoomsNameIsLeftAsItWasTypedAndComparedWithoutItsScript() {
        QCOMPARE(parseAddress("ｃｌｕｂ／👩\u200d🚀 ۲?")->room, "👩\u200d🚀 ۲?");
        QCOMPARE(parseAddress("'club/Ann%27s den'")->room, "Ann's den");
        QCOMPARE(folded("Den ۲\u200e"), folded("ｄｅｎ 2"));
        QVERIFY(!folded("\u200b").isEmpty());
    }

    void aCodeIsTheSameInEveryScript() {
        for (const char* code : {"۲۴۶۸", "٢٤٦٨", "２４６８", "२४६८", " \u2066\u200e2468\u2069\n"}) {
            QCOMPARE(*checkCode(code), "2468");
            QVERIFY(!RoomCodeCheck().refuse("2468", code, "here"));
            QVERIFY(!RoomCodeCheck().refuse(code, "2468", "here"));
            QVERIFY(RoomCodeCheck().refuse("2469", code, "here"));
        }
        QVERIFY(!RoomCodeCheck().refuse("Owl 7", " ＯＷＬ ७ ", "here"));
    }

    void aPublicAddressIsAHostAndPerhapsAPort() {
        QCOMPARE(*parsePublicAddress("Club.example"), (Address{"club.example", 0}));
        QCOMPARE(*parsePublicAddress("[2001:db8::1]:4000"), (Address{"2001:db8::1", 4000}));
        for (const char* wrong : {"", "0.0.0.0", "::", "club/Den", "club:0", "1.2.3", "a b"}) {
            QVERIFY2(!parsePublicAddress(wrong), wrong);
        }
    }
};

const bool added = test::addSuite<InviteTest>();

} // namespace invite_test

#include "invite_test.moc"
