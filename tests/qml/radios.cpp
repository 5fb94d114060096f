#include "tests/qml/radios.h"

#include "engine/catalog.h"
#include "executor/inline_executor.h"
#include "net/bluetooth/bluetooth_transport.h"
#include "net/bluetooth/radio_beacon.h"
#include "net/core/guest/guest.h"
#include "net/core/link/address.h"
#include "net/core/link/local_link.h"
#include "net/core/link/secure_link.h"
#include "net/core/room/room.h"
#include "net/lan/lan_beacon.h"
#include "tests/support/ether.h"
#include "tests/support/wait.h"

#include <atomic>
#include <list>
#include <mutex>

using namespace conquer;
using namespace conquer::net;

namespace {

/// One for each session, since an ether serves one thread. The first is the app's.
std::list<test::Ether>& ethers() {
    static std::list<test::Ether> all;
    return all;
}

std::atomic<test::FakeRadio*> appsRadio = nullptr;

void onRadiosThread(const std::function<void()>& work) {
    QMetaObject::invokeMethod(appsRadio.load(), work, Qt::BlockingQueuedConnection);
}

RoomPlan duel() {
    return *planRoom(**findGame(catalog(), "dots"), 2, {}, {{"countdown", "0"}});
}

} // namespace

TransportFactory simulatedBluetooth() {
    return [] {
        // Each session calls this on a thread of its own.
        static std::mutex turn;
        const std::lock_guard lock(turn);
        test::Ether& ether = ethers().emplace_back();
        ether.interval = ether.connectTime = 1ms;
        auto radio = std::make_shared<test::FakeRadio>(ether);
        radio->use(false);
        appsRadio = appsRadio ? appsRadio.load() : radio.get();
        return std::make_unique<BluetoothTransport>(radio);
    };
}

void awaitAppsRadio() {
    if (!test::eventually([] { return appsRadio.load(); })) {
        qFatal("The app has made no radio.");
    }
}

struct Radios::Friend {
    Friend(const std::string& name, bool onWiFiToo)
        : player(catalog(), [this] { return enter(); }, {{name}}, {"This device"}) {
        Advert advert = room.advert();
        advert.key = spellKey(identity.publicKey).toStdString();
        advert.name = name;
        advert.port = 1;
        byRadio.advertise(advert);
        if (onWiFiToo) {
            byWiFi.emplace(executor).show(advert);
        }
    }

    std::unique_ptr<Link> enter() {
        LinkPair link = makeLocalLink();
        room.admit(std::move(link.host));
        return std::move(link.guest);
    }

    const KeyPair identity = KeyPair::generate();
    test::FakeRadio radio{ethers().front()};
    InlineExecutor executor;
    Room room{catalog(), executor, {duel(), Reach::Open}};
    RadioBeacon byRadio{radio, [this](std::unique_ptr<Link> link) {
                            room.admit(SecureLink::asHost(std::move(link), identity));
                        }};
    std::optional<LanBeacon> byWiFi;
    Guest player;
};

Radios::~Radios() {
    onRadiosThread([this] {
        delete _friend;
        appsRadio.load()->setFault(std::nullopt);
        appsRadio.load()->isOutOfRange = false;
    });
}

bool Radios::isScanning() const {
    bool scans = false;
    onRadiosThread([&] { scans = appsRadio.load()->isScanning(); });
    return scans;
}

bool Radios::isAdvertising() const {
    bool advertises = false;
    onRadiosThread([&] { advertises = appsRadio.load()->isAdvertising(); });
    return advertises;
}

void Radios::setFault(const QString& word) const {
    const QHash<QString, std::optional<Fault>> faults{
        {"built without", Fault::BuiltWithoutBluetooth},
        {"no adapter", Fault::NoAdapter},
        {"off", Fault::AdapterOff},
        {"not permitted", Fault::NotPermitted},
        {"cannot host", Fault::CannotHost}};
    onRadiosThread([&] {
        appsRadio.load()->setFault(faults.value(word));
        // The app tries again at once, where it would otherwise wait for a real two seconds.
        emit appsRadio.load()->switched();
    });
}

void Radios::setOutOfRange(bool isOut) const {
    onRadiosThread([&] { appsRadio.load()->isOutOfRange = isOut; });
}

QString Radios::host(const QString& name, bool onWiFiToo) {
    onRadiosThread(
        [&] { delete std::exchange(_friend, new Friend(name.toStdString(), onWiFiToo)); });
    return Address{.host = {}, .device = _friend->radio.device}.text();
}

bool Radios::hasBeenAsked() const {
    bool isDone = false;
    onRadiosThread(
        [&] { isDone = !_friend->radio.written.isEmpty() && !appsRadio.load()->isDialling(); });
    return isDone;
}
