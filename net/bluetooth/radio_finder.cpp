#include "net/bluetooth/radio_finder.h"

#include "net/bluetooth/radio_link.h"
#include "net/core/wire/cipher.h"
#include "net/core/wire/discovery_messages.h"
#include "net/core/wire/limits.h"

#include <algorithm>

namespace conquer::net {
namespace {

/// A host that is being asked may be hidden from others meanwhile, so it is asked once a scan.
constexpr Duration askEvery = Scan::round / 2;
constexpr Duration forgetRoom = (2 * Scan::round) + 4s;
/// Devices are asked one at a time, so one that does not answer keeps the others waiting. If there
/// are others it gets this long, and it is then left alone for twice as long each time.
constexpr Duration askLimit = 7s;
constexpr int mostDoublings = 4;
constexpr Duration forgetDevice = 1min;
constexpr std::size_t maxWaiting = 32;

/// Holds a connection for a moment after the answer, for whoever enters the room at once.
class PipeHolder : public QObject {
public:
    PipeHolder(std::shared_ptr<Pipe> pipe, Duration time, QObject* parent)
        : QObject(parent), _pipe(std::move(pipe)) {
        _alarm.ringIn(time);
    }

private:
    const std::shared_ptr<Pipe> _pipe;
    Alarm _alarm{[this] { deleteLater(); }};
};

} // namespace

RadioFinder::RadioFinder(const Catalog& catalog, Radio& radio, std::function<void()> changed)
    : _catalog(catalog), _radio(radio), _changed(std::move(changed)),
      _supervisor(radio, [this] { return listen(); }, [this] { stop(); }) {}

QList<FoundRoom> RadioFinder::rooms() const {
    QList<FoundRoom> rooms;
    for (const Entry& entry : _entries) {
        rooms.append(entry.room);
    }
    return rooms;
}

std::shared_ptr<RadioTask> RadioFinder::listen() {
    _scan = _radio.scan();
    connect(_scan.get(), &Scan::saw, this, &RadioFinder::see);
    _sweep.ringIn(1s);
    return _scan;
}

void RadioFinder::stop() {
    std::exchange(_scan, nullptr)->disconnect(this);
    for (Alarm* alarm : {&_next, &_patience, &_sweep}) {
        alarm->stop();
    }
    delete _question;
    _waiting.clear();
    _asked.clear();
    if (!std::exchange(_entries, {}).empty()) {
        _changed();
    }
}

void RadioFinder::see(const QString& device) {
    const auto asked = _asked.find(device);
    if ((asked != _asked.end() && timeNow() < asked->second.leftAloneUntil) ||
        _waiting.size() >= maxWaiting ||
        std::find(_waiting.begin(), _waiting.end(), device) != _waiting.end()) {
        return;
    }
    _waiting.push_back(device);
    if (_waiting.size() == 1) {
        _next.ringIn(0ms);
    }
}

void RadioFinder::askNext() {
    // A listed room whose answer is growing old goes first, so that it stays listed.
    std::stable_partition(_waiting.begin(), _waiting.end(), [this](const QString& device) {
        return std::any_of(_entries.begin(), _entries.end(), [&](const Entry& entry) {
            return entry.room.address.device == device && timeNow() - entry.answered > Scan::round;
        });
    });
    const QString device = _waiting.front();
    _question = new RadioLink(_radio.dial(device));
    _question->setParent(this);
    connect(_question, &Link::received, this,
            [this, device](const QByteArray& answer) { takeAnswer(device, answer); });
    connect(_question, &Link::failed, this, [this, device] { takeAnswer(device, {}); });
    _question->send(askForAdvert.toByteArray(), Lane::Reliable);
    const bool isAlone = _waiting.size() == 1 && _entries.empty();
    _patience.ringIn(stretched(isAlone ? radioDialLimit + handshakeLimit : askLimit));
}

void RadioFinder::takeAnswer(const QString& device, const QByteArray& answer) {
    const QList<FoundRoom> before = rooms();
    const std::optional<DiscoveryMessage> message = readDiscoveryMessage(answer);
    const Advert* advert = message ? std::get_if<Advert>(&*message) : nullptr;
    const QByteArray key = advert ? parseKey(QString::fromStdString(advert->key)) : QByteArray();
    const auto hasKey = [&](const Entry& entry) { return entry.room.address.key == key; };
    std::erase_if(_entries, [&](const Entry& entry) {
        return entry.room.address.device == device && !hasKey(entry);
    });
    if (!key.isEmpty() && !advert->server) {
        // In a quick match, one of the two first gives the other a chance to come over.
        new PipeHolder(_radio.dial(device), advert->quick && advert->waiting ? 2s : 300ms, this);
        const Entry fresh{
            foundRoomFrom(_catalog, *advert, {.host = {}, .key = key, .device = device}),
            timeNow()};
        if (const auto known = std::find_if(_entries.begin(), _entries.end(), hasKey);
            known != _entries.end()) {
            *known = fresh;
        } else if (_entries.size() < maxRoomsListed) {
            _entries.push_back(fresh);
        }
    }
    _patience.stop();
    _question->disconnect(this);
    std::exchange(_question, nullptr)->deleteLater();
    Asked& asked = _asked[device];
    asked.failures = key.isEmpty() ? asked.failures + 1 : 0;
    asked.leftAloneUntil =
        timeNow() + askEvery * (1 << std::clamp(asked.failures - 1, 0, mostDoublings));
    _waiting.pop_front();
    if (!_waiting.empty()) {
        _next.ringIn(0ms);
    }
    if (rooms() != before) {
        _changed();
    }
}

void RadioFinder::forgetStale() {
    _sweep.ringIn(1s);
    const Duration now = timeNow();
    std::erase_if(_asked, [&](const auto& entry) {
        return now - entry.second.leftAloneUntil > forgetDevice;
    });
    const auto isStale = [&](const Entry& entry) { return now - entry.answered > forgetRoom; };
    if (std::erase_if(_entries, isStale) > 0) {
        _changed();
    }
}

} // namespace conquer::net
