// Which addresses a device offers and who is near it, on interfaces that are made up.
#include "net/lan/address_ranking.h"
#include "tests/support/suite.h"

namespace local_address_test {

using namespace conquer;
using namespace conquer::net;

/// Each interface is a text: its addresses with their prefixes, after any of the words wifi,
/// tunnel, leased and fleeting, which hold for the addresses that follow. Loopback is added as the
/// first.
QList<LocalAddress> deviceWith(const QStringList& interfaces) {
    using enum LocalAddress::Medium;
    QList<LocalAddress> own{{QHostAddress(QHostAddress::LocalHost), 8, 100, Loopback}};
    for (int index = 101; const QString& text : interfaces) {
        LocalAddress address{.ip = {}, .interfaceIndex = index++};
        for (const QString& word : text.split(' ')) {
            address.medium = word == "wifi" ? Wifi : word == "tunnel" ? Tunnel : address.medium;
            address.isLeased = address.isLeased || word == "leased";
            address.isFleeting = address.isFleeting || word == "fleeting";
            if (word.contains('/')) {
                address.ip = QHostAddress(word.section('/', 0, 0));
                address.prefixLength = word.section('/', 1).toInt();
                own.append(address);
            }
        }
    }
    return own;
}

QString inInvite(const QStringList& interfaces, const QSet<int>& withGuests = {}) {
    return addressesToOffer(ranked(deviceWith(interfaces), withGuests), 1)
        .front()
        .hosts()
        .join(' ');
}

bool isNear(const QStringList& interfaces, const char* peer, const char* dialled = "192.0.2.1") {
    return isNearby(deviceWith(interfaces), QHostAddress(peer), QHostAddress(dialled));
}

class LocalAddressTest : public QObject {
    Q_OBJECT

private slots:
    void anInviteHasEveryNetworkWithTheLikeliestFirst() {
        QCOMPARE(inInvite({"100.64.0.7/32", "tunnel 10.8.0.2/24", "172.17.0.1/16", "192.0.2.1/24",
                           "leased 10.0.0.9/8", "wifi 192.168.1.20/24"}),
                 "192.168.1.20 10.0.0.9 192.0.2.1 172.17.0.1 100.64.0.7 10.8.0.2");
        QCOMPARE(inInvite({"192.0.2.1/24 198.51.100.1/24"}), "192.0.2.1 198.51.100.1");
        QCOMPARE(inInvite({"leased 10.0.0.9/8", "wifi 10.42.0.1/24"}), "10.42.0.1 10.0.0.9");
        QCOMPARE(inInvite({"172.17.0.1/16", "leased 203.0.113.7/32"}), "203.0.113.7 172.17.0.1");
        QCOMPARE(inInvite({}), "127.0.0.1");
    }

    void theNetworkOnWhichGuestsWereHeardComesFirst() {
        QCOMPARE(inInvite({"wifi 192.168.1.20/24", "10.42.0.1/24"}, {102}),
                 "10.42.0.1 192.168.1.20");
    }

    void ipv6IsOfferedAfterIpv4AndLinkLocalOnlyWhereThereIsNothingElse() {
        QCOMPARE(inInvite({"fe80::1%a/64 2001:db8::1/64 192.0.2.1/24 fleeting 2001:db8::2/64"}),
                 "192.0.2.1 2001:db8::1");
        QCOMPARE(inInvite({"172.17.0.1/16", "fe80::1%a/64 fd00::1/64"}), "fd00::1 172.17.0.1");
        QCOMPARE(inInvite({"tunnel 10.8.0.2/32 fe80::2%b/64", "fe80::1%a/64"}), "fe80::1 10.8.0.2");
        const QList<LocalAddress> both = deviceWith({"2001:db8::1/64 192.0.2.1/24"});
        QCOMPARE(addressesToOffer(ranked(both), 1).size(), 1);
    }

    void anInviteStaysShortEnoughToScan() {
        QStringList interfaces{"192.0.2.1/24"};
        for (int bridge = 10; bridge < 32; ++bridge) {
            interfaces.prepend(QString("10.%1.0.1/16").arg(bridge));
        }
        Address address = addressesToOffer(ranked(deviceWith(interfaces)), 65'535).front();
        address.key = QByteArray(32, 'k');
        address.pass = QString(20, '0');
        QCOMPARE(address.host, "192.0.2.1");
        QVERIFY(address.otherHosts.size() > 8);
        // What a QR code of 53 squares a side holds.
        QVERIFY(address.invite().size() <= 230);
    }

    void onlyPeersOnTheDevicesOwnNetworksAreNearby() {
        const QStringList home{"192.0.2.1/24 2001:db8::1/64 fe80::1%a/64", "tunnel 10.8.0.2/24"};
        for (const char* peer :
             {"127.0.0.1", "::1", "::ffff:127.0.0.2", "192.0.2.9", "::ffff:192.0.2.9",
              "2001:db8::9", "fe80::9%a", "169.254.3.4", "10.8.0.9"}) {
            QVERIFY2(isNear(home, peer), peer);
        }
        for (const char* peer : {"192.0.3.9", "::ffff:203.0.113.9", "192.168.1.9", "10.8.1.9",
                                 "2001:db8:1::9", "fd00::9", "fe80::9%b", "64:ff9b::c000:209"}) {
            QVERIFY2(!isNear(home, peer), peer);
        }
        QVERIFY(!isNear(home, "169.254.3.4", "198.51.100.1"));
    }

    void aLoneAddressHasNoNeighboursAndTheInternetIsNoNetwork() {
        QVERIFY(!isNear({"203.0.113.7/32"}, "203.0.113.8"));
        QVERIFY(isNear({"203.0.113.7/32"}, "203.0.113.7"));
        QVERIFY(!isNear({"192.0.2.1/0"}, "203.0.113.8"));
        QVERIFY(!isNear({"192.0.2.1/1"}, "203.0.113.8"));
        QVERIFY(!isNear({"2001:db8::1/0"}, "2001:db8:1::9"));
        QVERIFY(!isNear({"tunnel 100.64.0.7/10"}, "100.64.0.8"));
        QVERIFY(isNear({"10.0.0.9/8"}, "10.200.0.1"));
    }
};

const bool added = test::addSuite<LocalAddressTest>();

} // namespace local_address_test

#include "local_address_test.moc"
