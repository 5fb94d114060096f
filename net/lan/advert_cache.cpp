#include "net/lan/advert_cache.h"

#include "net/core/wire/cipher.h"

#include <algorithm>

namespace conquer::net {
namespace {

/// Wi-Fi loses broadcasts far more often than other packets.
constexpr Duration forgetRoom = 5s;
constexpr Duration forgetAddress = 2500ms;

} // namespace

QList<FoundRoom> AdvertCache::list() const {
    QList<FoundRoom> rooms;
    for (const Entry& entry : _entries) {
        if (!entry.room.advert.closed) {
            rooms.append(entry.room);
        }
    }
    return rooms;
}

bool AdvertCache::take(const ReceivedDatagram& heard) {
    const auto* advert = std::get_if<Advert>(&heard.message);
    const QByteArray key = advert ? parseKey(QString::fromStdString(advert->key)) : QByteArray();
    if (key.isEmpty() || advert->port == 0) {
        return false;
    }
    const Address address{heard.sender.address.toString(), static_cast<quint16>(advert->port), key};
    auto entry = std::find_if(_entries.begin(), _entries.end(),
                              [&](const Entry& held) { return held.room.address.key == key; });
    if (entry == _entries.end() && _entries.size() < maxRoomsListed) {
        entry = _entries.insert(entry, Entry{});
    }
    // A closed room is kept for a moment, so that a reply that was overtaken cannot bring it back.
    const Duration now = timeNow();
    if (entry == _entries.end() || (entry->room.advert.closed && now - entry->heard < 1s)) {
        return false;
    }
    const FoundRoom before = entry->room;
    if (before.address.key.isEmpty() || heard.rank < entry->rank ||
        now - entry->heardAtAddress > stretched(forgetAddress)) {
        entry->room.address = address;
        entry->rank = heard.rank;
    }
    entry->heard = now;
    entry->heardAtAddress = entry->room.address == address ? now : entry->heardAtAddress;
    entry->room = foundRoomFrom(_catalog, *advert, entry->room.address);
    return entry->room != before;
}

bool AdvertCache::forgetSilent() {
    const auto isStale = [](const Entry& entry) {
        return timeNow() - entry.heard > stretched(forgetRoom);
    };
    return std::erase_if(_entries, isStale) > 0;
}

} // namespace conquer::net
