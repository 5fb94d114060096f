// What needs no second device. tests/lan has the rest.
#include "engine/catalog.h"
#include "net/discovery/beacon.h"
#include "net/room/matchmaker.h"
#include "net/wire/cipher.h"
#include "tests/support/suite.h"
#include "tests/support/wait.h"

using namespace conquer;
using namespace conquer::net;
using test::eventually;

namespace {

Advert advertOf(const std::string& name) {
    return {.key = spellKey(KeyPair::generate().publicKey).toStdString(),
            .port = 1,
            .name = name,
            .game = "dots",
            .rulesVersion = 1};
}

/// Other suites' rooms may be in earshot too.
QList<Sighting> sightingsOf(const Finder& finder, const Advert& advert) {
    QList<Sighting> rooms = finder.rooms();
    rooms.removeIf([&](const Sighting& room) { return room.advert.key != advert.key; });
    return rooms;
}

/// Keys are letters. A capital stands for a room that was opened to wait, not by a quick match.
char partnerOf(char own, const QByteArray& others, Duration waited = {}) {
    QList<Sighting> waiting;
    for (const char key : others) {
        waiting.append({{.key = {}, .name = {}, .game = {}, .quick = key >= 'a'},
                        {{}, 1, QByteArray(1, key)},
                        {}});
    }
    const std::optional<Sighting> partner = choosePartner(QByteArray(1, own), waiting, waited);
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
        QCOMPARE(std::get<Advert>(readCall(writeAdvert(advert)).value()), advert);
        QVERIFY(!readCall(writeAdvert(advert).chopped(1)));
    }

    void aRoomIsListedOnceFollowedAsItChangesAndGoneWhenItCloses() {
        Advert advert = advertOf("Ann\x1b[2J");
        auto beacon = std::make_unique<Beacon>();
        beacon->show(advert);
        const Finder finder(catalog(), [] {});
        QVERIFY(eventually([&] { return sightingsOf(finder, advert).size() == 1; }));
        QCOMPARE(sightingsOf(finder, advert).front().advert.name, "Ann[2J");
        QVERIFY(!sightingsOf(finder, advert).front().obstacle);

        advert.rulesVersion = 2;
        beacon->show(advert);
        QVERIFY(eventually([&] { return sightingsOf(finder, advert).value(0).obstacle; }));
        QCOMPARE(sightingsOf(finder, advert).front().obstacle, mustUpdate(false));
        QCOMPARE(sightingsOf(finder, advert).size(), 1);

        beacon.reset();
        QVERIFY(eventually([&] { return sightingsOf(finder, advert).isEmpty(); }));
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

} // namespace

#include "discovery_test.moc"
