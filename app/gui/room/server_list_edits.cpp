// ServerList: choosing, adding and removing servers.
#include "app/gui/match/wording.h"
#include "app/gui/room/server_list.h"
#include "net/core/room/room_code.h"
#include "net/core/wire/plain_text.h"

#include <algorithm>

namespace conquer::gui {
namespace {

QString sentenceFor(const std::optional<Reason>& failure) {
    return failure ? say(*failure) : QString();
}

} // namespace

bool ServerList::isInvite(const QString& text) const {
    const Result<net::Address> address = net::parseAddress(text);
    return address && address->isServer && address->room.isEmpty();
}

QString ServerList::choose(const QString& invite, const QString& room, const QString& code) {
    _chosen.reset();
    const Result<net::Address> address = net::parseAddress(invite);
    const Result<std::string> checked = net::checkCode(code);
    if (!address || !checked) {
        return say(address ? checked.reason() : address.reason());
    }
    _chosen = {.address = address->server(), .code = *checked};
    _chosen->address.room = net::plainName(room);
    return {};
}

QString ServerList::keep(const QString& serverId) {
    const int row = rowOf(serverId);
    return row < 0 ? QString()
                   : sentenceFor(adopt({_rows[row].server.address, _rows[row].server.name}));
}

QString ServerList::remove(const QString& serverId) {
    const int row = rowOf(serverId);
    if (row < 0 || !_store) {
        return {};
    }
    const net::Address address = _rows[row].server.address;
    const std::optional<Reason> failure =
        _store->find(address) ? _store->remove(address) : std::nullopt;
    reload();
    return sentenceFor(failure);
}

Result<net::Address> ServerList::withKey(const net::Address& address) const {
    return _store ? _store->withKey(address) : address;
}

std::optional<Reason> ServerList::adopt(const store::KnownServer& server) {
    if (!_store) {
        return std::nullopt;
    }
    store::KnownServer fresh = server;
    for (const store::KnownServer& known : _store->all()) {
        const bool isThere = known.address.hostAndPort() == server.address.hostAndPort();
        const bool hasKey = known.address.key == server.address.key;
        if (hasKey && fresh.name.empty()) {
            fresh.name = known.name;
        }
        if (auto failure = isThere != hasKey ? _store->remove(known.address) : std::nullopt) {
            return failure;
        }
    }
    const std::optional<Reason> failure = _store->add(fresh);
    reload();
    return failure;
}

void ServerList::remember(const net::Address& address) {
    if (!_store) {
        return;
    }
    const QList<net::Address> known = _store->addresses();
    if (std::none_of(known.cbegin(), known.cend(), [&](const net::Address& own) {
            return own.key == address.key || own.hostAndPort() == address.hostAndPort();
        })) {
        const int row = rowOf(address.hostAndPort());
        if (const std::optional<Reason> failure =
                adopt({address.server(), row < 0 ? std::string() : _rows[row].server.name})) {
            emit forgot(say(because("This server and its key are not remembered.").then(*failure)));
        }
    }
}

} // namespace conquer::gui
