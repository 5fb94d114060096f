// Finding, joining and rejoining rooms over simulated radios, and what players are told of trouble.
#include "engine/arena/game.h"
#include "engine/dots/game.h"
#include "engine/tictactoe/game.h"
#include "net/bluetooth/bluetooth_transport.h"
#include "net/bluetooth/radio_beacon.h"
#include "net/bluetooth/radio_finder.h"
#include "net/core/link/secure_link.h"
#include "net/core/session/room_visit.h"
#include "net/lan/lan_transport.h"
#include "tests/net/visitor.h"
#include "tests/support/air_transport.h"
#include "tests/support/ether.h"
#include "tests/support/suite.h"

#include <set>

namespace bluetooth_test {

using namespace conquer;
using namespace conquer::net;
using namespace conquer::test;

const Catalog& games() {
    return treasure::catalogWithTreasure();
}

RoomPlan tictactoeForTwo() {
    return *planRoom(tictactoe::game(), 2, {}, {});
}

/// A player's device, with all that it has been told.
struct Device {
    FakeRadio radio;
    BluetoothTransport bluetooth{std::shared_ptr<Radio>(&radio, [](Radio*) {})};
    const std::unique_ptr<Transport> lan = lanTransport(inlineExecutor())();
    Update last;
    Ticket ticket;
    std::string ending;
    std::string trouble;
    int lastId = 0;
    QObject owner;
    QPointer<RoomVisit> visit =
        new RoomVisit(games(), inlineExecutor(), {lan.get(), &bluetooth}, {}, nullptr, &owner);

    explicit Device(Ether& ether) : radio(ether) {
        QObject::connect(visit, &RoomVisit::updated,
                         [this](const Update& update) { last = update; });
        QObject::connect(visit, &RoomVisit::ticketIssued,
                         [this](const Ticket& own) { ticket = own; });
        QObject::connect(visit, &RoomVisit::ended,
                         [this](const Goodbye& goodbye) { ending = spell(goodbye.reason); });
        QObject::connect(&radio, &Radio::troubled, [this](const std::optional<Reason>& reason) {
            trouble = reason ? spell(*reason) : "";
        });
    }

    Address address() const { return {.host = {}, .device = radio.device}; }
    void host() const { visit->host(tictactoeForTwo(), {{"Ann"}}, 0); }
    void join(const Device& other) const { visit->join(other.address(), {{"Ben"}}, "Ann"); }
    void ask(const Command& command) {
        visit->guest()->ask({last.lobby.seats.front(), ++lastId}, command);
    }

    [[nodiscard]] bool reaches(Phase phase, int round = 1) const {
        return until([&] { return last.lobby.phase == phase && last.lobby.round == round; });
    }
    std::string awaitEnding() const {
        return until([&] { return !ending.empty(); }) ? ending : "no ending";
    }
};

struct TwoDevices {
    FastForward time;
    Ether ether;
    Device ann{ether};
    Device ben{ether};
};

/// Ann's room is on a simulated Wi-Fi and on her radio, and Ben's route to it starts on the Wi-Fi.
struct RoomOnWiFiAndRadio : TwoDevices {
    TestRoom room;
    Air air{room};
    RadioBeacon beacon{ann.radio, [this](std::unique_ptr<Link> link) {
                           room.admit(SecureLink::asHost(std::move(link), air.identity));
                       }};
    AirTransport wiFi{air};
    Dialer route{games(), {&wiFi, &ben.bluetooth}, {QStringLiteral("192.0.2.1")}};

    explicit RoomOnWiFiAndRadio(const RoomPlan& plan) : room(plan) {
        Advert advert = room.advert();
        advert.key = spellKey(air.identity.publicKey).toStdString();
        advert.port = usualPort;
        beacon.advertise(advert);
    }
};

class BluetoothTest : public QObject {
    Q_OBJECT

private slots:
    void aRoomIsFoundJoinedPlayedAndPlayedAgain() {
        TwoDevices devices;
        auto& [time, ether, ann, ben] = devices;
        ann.host();
        const RadioFinder finder(games(), ben.radio, [] {});
        QVERIFY(until([&] { return !finder.rooms().isEmpty(); }));
        const FoundRoom room = finder.rooms().front();
        QCOMPARE(room.advert.name, "Ann");
        QCOMPARE(room.advert.game, "tictactoe");
        QCOMPARE(room.address.key, ann.visit->key());
        ben.visit->join(room.address, {{"Ben"}}, "Ann");
        QVERIFY(ben.reaches(Phase::Playing));
        QCOMPARE(ben.ticket.address, room.address);
        ben.ask(Resign{});
        QVERIFY(ann.reaches(Phase::Over) && ben.reaches(Phase::Over));
        ann.ask(Again{});
        ben.ask(Again{});
        QVERIFY(ben.reaches(Phase::Playing, 2));
        QVERIFY(!ann.radio.written.join().contains("Ben"));
        ann.visit->end();
        QCOMPARE(ben.awaitEnding(), "The host has left.");
    }

    void aRoomOnBothIsListedOnceWithItsWiFiAddress() {
        Ether ether;
        ether.interval = ether.connectTime = 1ms;
        const Device ann(ether);
        Device ben(ether);
        ann.host();
        const NearbyRooms nearby(games(), {ben.lan.get(), &ben.bluetooth}, [] {});
        const auto anns = [&](QList<FoundRoom> rooms) {
            rooms.removeIf([&](const auto& room) { return room.address.key != ann.visit->key(); });
            return rooms;
        };
        QVERIFY(eventually([&] { return anns(nearby.ways()).size() == 2; }));
        QCOMPARE(anns(nearby.rooms()).size(), 1);
        QVERIFY(anns(nearby.rooms()).front().address.device.isEmpty());
    }

    void onlyARoomThatAnswersIsListedAndOneThatLeavesIsForgotten() {
        TwoDevices devices;
        auto& [time, ether, ann, ben] = devices;
        FakeRadio killedApp(ether);
        const std::shared_ptr<Pipe> stillAdvertising = killedApp.host();
        ann.host();
        const RadioFinder finder(games(), ben.radio, [] {});
        time.pass(1min);
        QCOMPARE(finder.rooms().size(), 1);
        ann.radio.isOutOfRange = true;
        QVERIFY(time.passUntil([&] { return finder.rooms().isEmpty(); }, 25s));
    }

    void theRadioRestsWhenItIsOffOrNotNeeded() {
        TwoDevices devices;
        auto& [time, ether, ann, ben] = devices;
        ann.radio.use(false);
        ben.radio.use(false);
        ann.host();
        std::optional<RadioFinder> finder(std::in_place, games(), ben.radio, [] {});
        time.pass(10s);
        QVERIFY(!ann.radio.isAdvertising() && !ben.radio.isScanning());
        for (const bool on : {true, false, true}) {
            ann.radio.use(on);
            ben.radio.use(on);
            time.pass(3s);
            QCOMPARE(ann.radio.isAdvertising(), on);
            QCOMPARE(ben.radio.isScanning(), on);
            QCOMPARE(finder->rooms().size(), on ? 1 : 0);
        }
        finder.reset();
        ann.visit->end();
        time.pass(1s);
        QVERIFY(!ann.radio.isAdvertising() && !ben.radio.isScanning() && !ben.radio.isDialling());
    }

    void devicesThatNeverAnswerDoNotHideARoomThatDoes() {
        TwoDevices devices;
        auto& [time, ether, ann, ben] = devices;
        std::deque<FakeRadio> ghosts;
        std::vector<std::shared_ptr<Pipe>> adverts;
        for (int count = 0; count < 3; ++count) {
            ghosts.emplace_back(ether).isGhost = true;
            adverts.push_back(ghosts.back().host());
        }
        ann.host();
        int changes = 0;
        const RadioFinder finder(games(), ben.radio, [&] { ++changes; });
        time.pass(5min);
        QCOMPARE(finder.rooms().size(), 1);
        QCOMPARE(changes, 1);
    }

    void aDeviceThatNeverAnswersHoldsUpTheNextForSevenSeconds() {
        const auto timeToList = [](bool hasGhost) {
            FastForward time;
            Ether ether;
            FakeRadio ghost(ether);
            ghost.isGhost = true;
            const std::shared_ptr<Pipe> advert = hasGhost ? ghost.host() : nullptr;
            const Device ann(ether);
            FakeRadio radio(ether);
            ann.host();
            const RadioFinder finder(games(), radio, [] {});
            const Duration start = timeNow();
            time.passUntil([&] { return !finder.rooms().isEmpty(); });
            return timeNow() - start;
        };
        QCOMPARE(
            std::chrono::round<std::chrono::seconds>(timeToList(true) - timeToList(false)).count(),
            7);
    }

    void switchingItOffEndsAGuestsUseOfTheRadio() {
        TwoDevices devices;
        auto& [time, ether, ann, ben] = devices;
        ann.host();
        ben.join(ann);
        QVERIFY(ben.reaches(Phase::Playing));
        ben.radio.use(false);
        ben.radio.written.clear();
        QCOMPARE(ben.awaitEnding(),
                 "That room is reached by Bluetooth. Switch Bluetooth on in Conquer.");
        QVERIFY(ben.radio.written.isEmpty());
    }

    void twoWhoAskForAQuickMatchMeet_data() {
        QTest::addColumn<int>("connectSeconds");
        QTest::newRow("quick to connect") << 1;
        QTest::newRow("slow to connect") << 4;
    }

    void twoWhoAskForAQuickMatchMeet() {
        QFETCH(int, connectSeconds);
        TwoDevices devices;
        auto& [time, ether, ann, ben] = devices;
        ether.connectTime = connectSeconds * 1s;
        const Duration began = timeNow();
        ann.visit->match(tictactoeForTwo(), {{"Ann"}});
        ben.visit->match(tictactoeForTwo(), {{"Ben"}});
        QVERIFY(ann.reaches(Phase::Playing) && ben.reaches(Phase::Playing));
        // One connection serves both to ask and to enter.
        QVERIFY(timeNow() - began < ether.connectTime + 2s);
        time.pass(5s);
        QVERIFY(!ann.radio.isScanning() && !ben.radio.isScanning());
        QVERIFY(ann.radio.isDialling() != ben.radio.isDialling());
    }

    void aGuestWhoseWiFiDropsComesBackByBluetoothIfBothHaveItOn_data() {
        QTest::addColumn<bool>("hostHasIt");
        QTest::addColumn<bool>("guestHasIt");
        QTest::newRow("both") << true << true;
        QTest::newRow("only the host") << true << false;
        QTest::newRow("only the guest") << false << true;
    }

    void aGuestWhoseWiFiDropsComesBackByBluetoothIfBothHaveItOn() {
        QFETCH(bool, hostHasIt);
        QFETCH(bool, guestHasIt);
        RoomOnWiFiAndRadio both(planOf(dots::game(), 2, "powerups=off"));
        both.ann.radio.use(hostHasIt);
        both.ben.radio.use(guestHasIt);
        const Visitor host(both.room, {{"Ann"}});
        Visitor guest([&] { return both.route.dial(); }, {{"Ben"}});
        QVERIFY(guest.reaches(Phase::Playing));
        QVERIFY(!both.ben.radio.isScanning());

        both.air.weather.isDown = true;
        guest.post(guest.last.commandFor(actionOf(dots::game(), "down 0 0")));
        if (!hostHasIt || !guestHasIt) {
            QVERIFY(guest.awaitEnding().ends_with("Are you both still on the same Wi-Fi?"));
            return;
        }
        QVERIFY(both.time.passUntil([&] { return guest.answers.contains(guest.lastId); }, 8s));
        QVERIFY(!guest.answers[guest.lastId].refusal);
        QCOMPARE(both.route.address().device, both.ann.radio.device);
        QCOMPARE(guest.type("up"), "");
        both.time.pass(5s);
        QCOMPARE(guest.last.lobby.round, 1);
        QCOMPARE(guest.entries.size(), host.entries.size());
        QCOMPARE(guest.digest(), host.digest());
        QCOMPARE(guest.repeatedAnswers, 0);
        QVERIFY(!both.ben.radio.isScanning());
    }

    void aGuestCatchesUpByBluetoothWithAnArenaThatWentOnWithoutIt() {
        RoomOnWiFiAndRadio both(
            planOf(arena::game(), 2, "target=10000", std::vector(6, Level::Hard)));
        both.ether.connectTime = 6s;
        const Visitor host(both.room, {{"Ann"}});
        Visitor guest([&] { return both.route.dial(); }, {{"Ben"}});
        QVERIFY(guest.reaches(Phase::Playing));
        both.time.pass(2s);
        bool hasLagged = false;
        connect(&host.guest, &Guest::updated, [&](const Update& update) {
            hasLagged = hasLagged || update.lobby.attendees[1].lagging;
        });

        both.air.weather.isDown = true;
        QVERIFY(until([&] { return !both.route.address().device.isEmpty(); }));
        const auto ticksBehind = [&] { return host.table().tick - guest.table().tick; };
        QVERIFY(ticksBehind() > 10 * ticksPerSecond);
        QVERIFY(both.time.passUntil([&] { return ticksBehind() < ticksPerSecond / 4; }, 5s));
        both.time.pass(2s);
        QVERIFY(!hasLagged);
        QCOMPARE(guest.drifts, 0);
        QCOMPARE(guest.ending, "");
    }

    void aPieceThatTheSystemLosesCostsOnlyARejoin() {
        TwoDevices devices;
        auto& [time, ether, ann, ben] = devices;
        ann.host();
        ben.join(ann);
        QVERIFY(ben.reaches(Phase::Playing));
        for (Device* device : {&ann, &ben}) {
            device->radio.piecesToLose = 1;
            time.pass(20s);
            QCOMPARE(device->radio.piecesToLose, 0);
            QCOMPARE(ben.ending, "");
            QVERIFY(ben.last.isRunning());
        }
        ben.ask(Resign{});
        QVERIFY(ann.reaches(Phase::Over) && ben.reaches(Phase::Over));
    }

    void aGuestWhoseAdapterStaysOffIsToldThatAndNotThatTheHostIsGone() {
        TwoDevices devices;
        auto& [time, ether, ann, ben] = devices;
        ann.host();
        ben.join(ann);
        QVERIFY(ben.reaches(Phase::Playing));
        ben.radio.setFault(Fault::AdapterOff);
        time.pass(seatHold - 5s);
        QCOMPARE(ben.ending, "");
        QVERIFY(ben.awaitEnding().starts_with("Bluetooth is switched off."));
    }

    void aTroubleWithNoNameIsToldIfItLastsAndNoTroubleOutlivesItsRoom() {
        TwoDevices devices;
        auto& [time, ether, ann, ben] = devices;
        ann.radio.setFault(Fault::Lost);
        ann.host();
        time.pass(1s);
        QCOMPARE(ann.trouble, "");
        time.pass(2s);
        QVERIFY(ann.trouble.starts_with("Bluetooth is not working."));
        ann.visit->end();
        QCOMPARE(ann.trouble, "");
    }

    void aMatchOutlastsEitherAdapterBeingOffForAWhile() {
        TwoDevices devices;
        auto& [time, ether, ann, ben] = devices;
        ann.host();
        ben.join(ann);
        QVERIFY(ben.reaches(Phase::Playing));
        for (Device* device : {&ann, &ben}) {
            device->radio.setFault(Fault::AdapterOff);
            time.pass(20s);
            QVERIFY(device->trouble.starts_with("Bluetooth is switched off."));
            QVERIFY(ben.last.reconnecting > 0 && ann.last.lobby.paused);
            device->radio.setFault(std::nullopt);
            QVERIFY(time.passUntil([&] { return ben.last.isRunning(); }, 10s));
            time.pass(5s);
            QCOMPARE(device->trouble, "");
        }
    }

    void aHostOutOfRangeIsGivenUpInPlainWords() {
        TwoDevices devices;
        auto& [time, ether, ann, ben] = devices;
        ann.host();
        ben.join(ann);
        QVERIFY(ben.reaches(Phase::Playing));
        ann.radio.isOutOfRange = true;
        const Device late(ether);
        late.join(ann);
        time.pass(15s);
        QVERIFY(late.ending.starts_with("Ann didn't answer over Bluetooth."));
        QVERIFY(ben.awaitEnding().starts_with("The host is out of Bluetooth range."));
        time.pass(15s);
        QVERIFY(!ben.radio.isScanning() && !ben.radio.isDialling());
    }

    void eachTroubleWithTheRadioHasItsOwnSentence() {
        std::set<std::string> sentences;
        for (const Fault fault : {Fault::NoAdapter, Fault::AdapterOff, Fault::NotPermitted,
                                  Fault::CannotHost, Fault::NotPrivileged}) {
            TwoDevices devices;
            auto& [time, ether, ann, ben] = devices;
            ann.radio.setFault(fault);
            ben.radio.setFault(fault);
            ann.host();
            ben.join(ann);
            time.pass(1s);
            QVERIFY(ann.trouble.find("Bluetooth") != std::string::npos);
            QCOMPARE(ben.ending, ann.trouble);
            QCOMPARE(ann.ending, "");
            QVERIFY(sentences.insert(ann.trouble).second);
            ann.radio.use(false);
            QCOMPARE(ann.trouble, "");
        }
    }

    void aBuildWithoutBluetoothSaysSo() {
        FastForward time;
        Words told;
        const std::unique_ptr<Radio> radio = makeAbsentRadio();
        connect(radio.get(), &Radio::troubled, [&](const std::optional<Reason>& reason) {
            if (reason) {
                told.push_back(spell(*reason));
            }
        });
        radio->use(true);
        const RadioFinder finder(games(), *radio, [] {});
        time.pass(1min);
        QCOMPARE(told, Words{"This copy of Conquer was built without Bluetooth."});
    }

    void aBluetoothAddressIsReadAsItIsWritten() {
        for (const char* device : {"00:1A:7D:DA:71:13", "0A1B2C3D-0000-4000-8000-00805F9B34FB"}) {
            const Address address{.host = {}, .key = randomBytes(keyBytes), .device = device};
            QCOMPARE(address.text(), QStringLiteral("bluetooth:") + device);
            QCOMPARE(*parseAddress(address.invite()), address);
            QCOMPARE(parseAddress(address.fullText().toLower())->device, address.device);
        }
        for (const char* typed : {"bluetooth:", "bluetooth:00:1A", "bluetooth:00:1A:7D:DA:71:13/x",
                                  "bluetooth:00:1A:7D:DA:71:13?key=short"}) {
            QVERIFY2(!parseAddress(QString::fromLatin1(typed)), typed);
        }
    }
};

const bool added = addSuite<BluetoothTest>();

} // namespace bluetooth_test

#include "bluetooth_test.moc"
