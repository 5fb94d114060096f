#include "net/discovery/heard_rooms.h"

#include "net/wire/cipher.h"

#include <algorithm>

namespace conquer::net {
namespace {

/// Wi-Fi loses broadcasts far more often than other packets.
constexpr Duration forgetRoom = 5s;
constexpr Duration forgetAddress = 2500ms;

} // namespace

QList<Sighting> HeardRooms::list() const {
    QList<Sighting> rooms;
    for (const Entry& entry : _entries) {
        if (!entry.sighting.advert.closed) {
            rooms.append(entry.sighting);
        }
    }
    return rooms;
}

bool HeardRooms::take(const Heard& heard) {
    const auto* advert = std::get_if<Advert>(&heard.call);
    const QByteArray key = advert ? parseKey(QString::fromStdString(advert->key)) : QByteArray();
    if (key.isEmpty() || advert->port == 0) {
        return false;
    }
    const Address address{heard.sender.address.toString(), static_cast<quint16>(advert->port), key};
    auto entry = std::find_if(_entries.begin(), _entries.end(),
                              [&](const Entry& held) { return held.sighting.address.key == key; });
    if (entry == _entries.end() && _entries.size() < maxRoomsListed) {
        entry = _entries.insert(entry, Entry{});
    }
    // A closed room is kept for a moment, so that a reply that was overtaken cannot bring it back.
    const Duration now = timeNow();
    if (entry == _entries.end() || (entry->sighting.advert.closed && now - entry->heard < 1s)) {
        return false;
    }
    const Sighting before = entry->sighting;
    if (before.address.key.isEmpty() || heard.rank < entry->rank ||
        now - entry->heardAtAddress > forgetAddress) {
        entry->sighting.address = address;
        entry->rank = heard.rank;
    }
    entry->heard = now;
    entry->heardAtAddress = entry->sighting.address == address ? now : entry->heardAtAddress;
    entry->sighting = sight(_catalog, *advert, entry->sighting.address);
    return entry->sighting != before;
}

bool HeardRooms::forgetSilent() {
    const auto isStale = [](const Entry& entry) { return timeNow() - entry.heard > forgetRoom; };
    return std::erase_if(_entries, isStale) > 0;
}

} // namespace conquer::net
