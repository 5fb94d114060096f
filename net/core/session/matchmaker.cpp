#include "net/core/session/matchmaker.h"

#include <QRandomGenerator>

#include <algorithm>

namespace conquer::net {
namespace {

constexpr Duration considerEvery = 50ms;
constexpr Duration patienceWithPairs = 300ms;
constexpr Duration patienceWithOrder = 1500ms;
constexpr Duration shunUnreachable = 10s;
/// On a transport that dials slowly, the first try finds the finder's connection still up. Later
/// ones must dial, and take this many times as long.
constexpr int slowDialFactor = 12;

Duration jitter() {
    return std::chrono::milliseconds(QRandomGenerator::global()->bounded(50, 250));
}

} // namespace

std::optional<FoundRoom> choosePartner(const QByteArray& ownKey, QList<FoundRoom> waiting,
                                       Duration waited) {
    std::sort(waiting.begin(), waiting.end(), [](const FoundRoom& one, const FoundRoom& other) {
        return one.address.key < other.address.key;
    });
    QList<FoundRoom> before;
    QList<FoundRoom> after;
    for (const FoundRoom& room : std::as_const(waiting)) {
        if (!room.advert.quick) {
            // Its host will not come to us.
            return room;
        }
        (room.address.key < ownKey ? before : after).append(room);
    }
    // The second goes to the first, the fourth to the third, and so on. Those who see different
    // lists, or cannot be reached, are caught by trying others after a while.
    if (before.size() % 2 == 1 || (!before.isEmpty() && waited >= patienceWithPairs)) {
        return before.back();
    }
    return !after.isEmpty() && waited >= patienceWithOrder ? std::optional(after.front())
                                                           : std::nullopt;
}

Matchmaker::Matchmaker(const Catalog& catalog, Transports transports, Room& room, QByteArray ownKey,
                       JoinRequest joinRequest, QObject* owner, Found found)
    : _catalog(catalog), _transports(std::move(transports)), _room(room),
      _ownKey(std::move(ownKey)), _joinRequest(std::move(joinRequest)), _owner(owner),
      _found(std::move(found)) {
    _nearby.emplace(catalog, _transports, [this] { _alarm.ringIn(0ms); });
}

Matchmaker::~Matchmaker() {
    if (_candidate) {
        _candidate->leave();
    }
}

void Matchmaker::consider() {
    const Advert own = _room.advert();
    if (!own.quick || own.players > 1) {
        _nearby.reset();
    }
    if (!_nearby || _candidate) {
        return;
    }
    const Duration now = timeNow();
    std::erase_if(_shunned, [&](const auto& entry) { return entry.second <= now; });
    QList<FoundRoom> waiting = _nearby->rooms();
    waiting.removeIf([&](const FoundRoom& room) {
        return room.address.key == _ownKey || room.obstacle || room.advert.game != own.game ||
               !room.advert.waiting || room.advert.locked || _shunned.contains(room.address.key);
    });
    _since = waiting.isEmpty() ? std::nullopt : std::optional(_since.value_or(now));
    const bool areAllSlow = std::ranges::all_of(waiting, [this](const FoundRoom& room) {
        const Transport* transport = transportTo(_transports, room.address);
        return transport && transport->dialsSlowly();
    });
    const Duration waited =
        (now - _since.value_or(now)) / (areAllSlow && _hasTried ? slowDialFactor : 1);
    if (const auto partner = choosePartner(_ownKey, waiting, waited)) {
        attempt(*partner);
    } else {
        _alarm.ringIn(waiting.isEmpty() && _shunned.empty() ? 1s : considerEvery);
    }
}

void Matchmaker::attempt(const FoundRoom& partner) {
    // Nobody may come in while we are out, or they would be left alone.
    _room.setShut(true);
    _hasTried = true;
    const auto dialer = std::make_shared<Dialer>(_catalog, _transports, partner.address);
    _candidate = new Guest(
        _catalog, [dialer] { return dialer->dial(); }, _joinRequest, {partner.advert.name}, _owner);
    QObject::connect(_candidate, &Guest::updated, &_context, [this, dialer](const Update& update) {
        Guest* const guest = std::exchange(_candidate, nullptr);
        guest->disconnect(&_context);
        _nearby.reset();
        _alarm.stop();
        const Found found = _found;
        found(guest, dialer, update);
    });
    const auto giveUp = [this, key = partner.address.key](Duration shunnedFor) {
        _candidate->leave();
        std::exchange(_candidate, nullptr)->deleteLater();
        _shunned[key] = timeNow() + shunnedFor;
        _since.reset();
        _room.setShut(false);
        _alarm.ringIn(considerEvery);
    };
    QObject::connect(_candidate, &Guest::ended, &_context, [giveUp](const Goodbye& goodbye) {
        giveUp(goodbye.topic == Goodbye::full ? jitter() : shunUnreachable);
    });
    QObject::connect(_candidate, &Guest::waiting, &_context, [giveUp] { giveUp(shunUnreachable); });
}

} // namespace conquer::net
