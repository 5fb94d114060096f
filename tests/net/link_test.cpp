// The link that a browser opens, and that the app takes in place of an invite.
#include "net/core/link/address.h"
#include "net/core/wire/cipher.h"
#include "tests/support/suite.h"

#include <QUrl>

namespace link_test {

using namespace conquer;
using namespace conquer::net;

constexpr char keyText[] = "----aaaabbbbccccddddeeeeffffgggghhhhii____8";

Address playersRoom() {
    return {.host = "192.0.2.1", .key = parseKey(keyText), .pass = "00112233445566778899"};
}

QString read(const QString& text) {
    const Result<Address> address = parseAddress(text);
    return address ? address->invite() : QString::fromStdString(spell(address.reason()));
}

class LinkTest : public QObject {
    Q_OBJECT

private slots:
    void aLinkKeepsItsSecretsInTheFragment() {
        const Address room = playersRoom().withPage("");
        QCOMPARE(room.link(),
                 "http://192.0.2.1:27460/#key=" + QString(keyText) + "/pass=00112233445566778899");
        QCOMPARE(room.shortLink(), "192.0.2.1:27460");
        QCOMPARE(playersRoom().withPage(std::nullopt).link(), "");
    }

    void aLinkLeadsWhereItsInviteDoes_data() {
        QTest::addColumn<QString>("link");
        QTest::addColumn<QString>("invite");
        const auto add = [](const char* name, const Address& address, const std::string& page) {
            QTest::newRow(name) << address.withPage(page).link() << address.invite();
        };
        const QByteArray key = parseKey(keyText);
        add("a player's room", playersRoom(), "");
        add("IPv6", {"fd00::7", 4000, key}, "");
        add("a server", {"club.example", usualPort, key, true}, "");
        add("a room on it", {"club.example", usualPort, key, true, "Ann's #1/2 🎈"}, "");
        add("behind a proxy", {"club.example", usualPort, key, true, "Den"},
            "https://club.example");
        add("at other ports", {"club.example", 4000, key, true}, "https://club.example:8443");
    }

    void aLinkLeadsWhereItsInviteDoes() {
        QFETCH(QString, link);
        QFETCH(QString, invite);
        for (const QString& text :
             {link, "Come: <" + link + ">.", link + "\n" + invite,
              link.left(40) + "\n" + link.mid(40),
              "https://mail.example/?url=" + QString(QUrl::toPercentEncoding(link))}) {
            QCOMPARE(read(text), invite);
        }
    }

    void whatABrowsersBarShowsIsAnAddress() {
        QCOMPARE(read("http://192.0.2.1:27460/"), "conquer://192.0.2.1:27460");
        QCOMPARE(read("http://club.example:4000/Den"), "conquer://club.example:4000/Den");
    }

    void aLinkThatIsCutShortOrMistypedSaysSo() {
        const QString link = playersRoom().withPage("").link();
        for (const QString& text : {link.chopped(1), link.left(50), link + "/port=70000"}) {
            QVERIFY2(read(text).contains("cut short"), qPrintable(text));
        }
    }
};

const bool added = test::addSuite<LinkTest>();

} // namespace link_test

#include "link_test.moc"
