// What needs no second device. tests/lan has the rest.
#include "engine/catalog.h"
#include "net/core/session/matchmaker.h"
#include "net/core/wire/cipher.h"
#include "net/lan/advert_cache.h"
#include "net/lan/lan_beacon.h"
#include "net/lan/lan_finder.h"
#include "tests/net/visitor.h"
#include "tests/support/executor.h"
#include "tests/support/suite.h"
#include "tests/support/wait.h"

namespace discovery_test {

using namespace conquer;
using namespace conquer::net;
using test::eventually;

Advert advertOf(const std::string& name) {
    return {.key = spellKey(KeyPair::generate().publicKey).toStdString(),
            .port = 1,
            .name = name,
            .game = "dots",
            .rulesVersion = 1};
}

ReceivedDatagram heard(const Advert& advert, const char* from = "192.0.2.1", int rank = 0) {
    return {.message = advert, .sender = {QHostAddress(QLatin1String(from)), 1}, .rank = rank};
}

/// Other suites' rooms may be on the same network.
QList<FoundRoom> roomsOf(const LanFinder& finder, const Advert& advert) {
    QList<FoundRoom> rooms = finder.rooms();
    rooms.removeIf([&](const FoundRoom& room) { return room.advert.key != advert.key; });
    return rooms;
}

/// Keys are letters. A capital stands for a room that was opened to wait, not by a quick match.
char partnerOf(char own, const QByteArray& others, Duration waited = {}) {
    QList<FoundRoom> waiting;
    for (const char key : others) {
        waiting.append({{.key = {}, .name = {}, .game = {}, .quick = key >= 'a'},
                        {{}, 1, QByteArray(1, key)},
                        {}});
    }
    const std::optional<FoundRoom> partner = choosePartner(QByteArray(1, own), waiting, waited);
    return partner ? partner->address.key.front() : '-';
}

class DiscoveryTest : public QObject {
    Q_OBJECT

private slots:
    void theLargestAdvertFitsInAQuery() {
        Advert advert = advertOf(std::string(maxNameBytes, 'n'));
        advert.game = std::string(32, 'g');
        advert.port = 65'535;
        advert.protocol = advert.rulesVersion = advert.players = advert.freeSeats = Limits{}.max;
        QCOMPARE(writeQuery().size(), queryBytes);
        QVERIFY(writeAdvert(advert).size() <= queryBytes);
        QCOMPARE(std::get<Advert>(readDiscoveryMessage(writeAdvert(advert)).value()), advert);
        QVERIFY(!readDiscoveryMessage(writeAdvert(advert).chopped(1)));
    }

    void aRoomIsListedOnceFollowedAsItChangesAndGoneWhenItCloses() {
        const test::StoppedTime time;
        Advert advert = advertOf("Ann\x1b[2J");
        auto beacon = std::make_unique<LanBeacon>(test::inlineExecutor());
        beacon->show(advert);
        const LanFinder finder(catalog(), test::inlineExecutor(), [] {});
        QVERIFY(test::until([&] { return roomsOf(finder, advert).size() == 1; }));
        QCOMPARE(roomsOf(finder, advert).front().advert.name, "Ann[2J");
        QVERIFY(!roomsOf(finder, advert).front().obstacle);

        advert.rulesVersion = 2;
        beacon->show(advert);
        QVERIFY(test::until([&] { return roomsOf(finder, advert).value(0).obstacle.has_value(); }));
        QCOMPARE(roomsOf(finder, advert).front().obstacle, mustUpdate(false));
        QCOMPARE(roomsOf(finder, advert).size(), 1);

        beacon.reset();
        QVERIFY(test::until([&] { return roomsOf(finder, advert).isEmpty(); }));
    }

    void twoHundredRoomsAreListedAndOneThatFallsSilentMakesWayForTheNext() {
        VirtualTime time;
        AdvertCache rooms(catalog());
        QList<Advert> adverts;
        for (int number = 0; number < 200; ++number) {
            adverts.append(advertOf("Room " + std::to_string(number)));
            QVERIFY(rooms.take(heard(adverts.back())));
        }
        const Advert next = advertOf("Next");
        QVERIFY(!rooms.take(heard(next)));
        QCOMPARE(rooms.list().size(), 200);

        time.pass(5s);
        for (const Advert& advert : adverts.mid(1)) {
            QVERIFY(!rooms.take(heard(advert)));
        }
        QVERIFY(!rooms.forgetSilent());
        QVERIFY(!rooms.take(heard(next)));

        time.pass(1ms);
        QVERIFY(rooms.forgetSilent());
        QVERIFY(rooms.take(heard(next)));
        QCOMPARE(rooms.list().size(), 200);
        QCOMPARE(rooms.list().front().advert.name, "Room 1");
        QCOMPARE(rooms.list().back().advert.name, "Next");
    }

    void aFinderForgetsARoomThatFallsSilentAndSaysSo() {
        VirtualTime time;
        Advert advert = advertOf("Silent");
        int changes = 0;
        const LanFinder finder(catalog(), test::inlineExecutor(), [&] { ++changes; });
        DiscoverySocket room(test::inlineExecutor(), DnsSdPeers::Role::Room,
                             [](const ReceivedDatagram&) {});
        room.broadcast(writeAdvert(advert));
        QVERIFY(eventually([&] { return roomsOf(finder, advert).size() == 1; }));

        changes = 0;
        time.pass(5s);
        QCOMPARE(roomsOf(finder, advert).size(), 1);
        time.pass(1s);
        QVERIFY(roomsOf(finder, advert).isEmpty());
        QVERIFY(changes > 0);

        // Other suites' finders have heard it too.
        advert.closed = true;
        room.broadcast(writeAdvert(advert));
    }

    void aRoomKeepsItsBestAddressUntilThatFallsSilent() {
        VirtualTime time;
        AdvertCache rooms(catalog());
        const Advert advert = advertOf("Ann");
        const auto hostAfter = [&](const char* from, int rank) {
            rooms.take(heard(advert, from, rank));
            return rooms.list().value(0).address.host;
        };
        QCOMPARE(hostAfter("192.0.2.2", 1), "192.0.2.2");
        QCOMPARE(hostAfter("192.0.2.1", 0), "192.0.2.1");
        time.pass(2500ms);
        QCOMPARE(hostAfter("192.0.2.2", 1), "192.0.2.1");
        time.pass(1ms);
        QCOMPARE(hostAfter("192.0.2.2", 1), "192.0.2.2");
        QCOMPARE(rooms.list().size(), 1);
    }

    void aReplyThatWasOvertakenDoesNotBringBackAClosedRoom() {
        VirtualTime time;
        AdvertCache rooms(catalog());
        const Advert open = advertOf("Ann");
        Advert closed = open;
        closed.closed = true;
        rooms.take(heard(open));
        QVERIFY(rooms.take(heard(closed)));
        time.pass(999ms);
        QVERIFY(!rooms.take(heard(open)));
        QVERIFY(rooms.list().isEmpty());
        time.pass(1ms);
        QVERIFY(rooms.take(heard(open)));
        QCOMPARE(rooms.list().size(), 1);
    }

    void quickMatchPairsNeighboursAndTriesOthersAfterAWhile() {
        QCOMPARE(partnerOf('a', "dcb"), '-');
        QCOMPARE(partnerOf('b', "dca"), 'a');
        QCOMPARE(partnerOf('c', "dba"), '-');
        QCOMPARE(partnerOf('d', "cba"), 'c');
        QCOMPARE(partnerOf('c', "dba", 400ms), 'b');
        QCOMPARE(partnerOf('a', "dcb", 400ms), '-');
        QCOMPARE(partnerOf('a', "dcb", 2s), 'b');
        QCOMPARE(partnerOf('a', "bZ"), 'Z');
        QCOMPARE(partnerOf('a', "", 1min), '-');
    }
};

const bool added = test::addSuite<DiscoveryTest>();

} // namespace discovery_test

#include "discovery_test.moc"
