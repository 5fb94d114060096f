#include "app/store/servers.h"

#include "net/core/link/explanation.h"
#include "net/core/wire/cipher.h"

#include <algorithm>

namespace conquer::store {
namespace {

Servers checkedServers(Database& database) {
    database.checkTable("servers");
    database.checkRows("servers", "TRUE");
    return Servers::readFrom(database.connection());
}

} // namespace

Reason keyHasChanged(const net::Address& server) {
    return net::explain({server.text().toStdString(), true}, net::Fault::Impostor, {}, false);
}

QList<KnownServer> Servers::all() const {
    QList<KnownServer> servers;
    for (const Entry& entry : _entries) {
        if (entry.standing == Standing::Listed) {
            servers.append(entry.server);
        }
    }
    return servers;
}

QList<net::Address> Servers::addresses() const {
    QList<net::Address> addresses;
    for (const KnownServer& server : all()) {
        addresses.append(server.address);
    }
    return addresses;
}

QList<KnownServer> Servers::remembered() const {
    QList<KnownServer> servers = all();
    for (const Entry& entry : _entries) {
        const auto hasItsKey = [&](const KnownServer& other) {
            return other.address.key == entry.server.address.key;
        };
        if (entry.standing == Standing::Unlisted && std::ranges::none_of(servers, hasItsKey)) {
            servers.append(entry.server);
        }
    }
    return servers;
}

std::optional<KnownServer> Servers::find(const net::Address& address) const {
    const Entry* const entry = entryAt(address.hostAndPort());
    return entry && entry->hasKey() ? std::optional(entry->server) : std::nullopt;
}

bool Servers::knows(const net::Address& address) const {
    const Entry* const entry = entryAt(address.hostAndPort());
    return entry && entry->standing != Standing::Forgotten;
}

Result<net::Address> Servers::withKey(net::Address address) const {
    const std::string name = address.server().text().toStdString();
    const Entry* const entry = entryAt(address.hostAndPort());
    if (entry ? entry->standing == Standing::KeyLost : entryAt(anyAddress) != nullptr) {
        return because("The key of %1 may have changed: any that was remembered for it has been "
                       "lost to damage. Ask whoever runs it for its key.",
                       name);
    }
    if (!entry && _whyUnread && address.key.isEmpty()) {
        return because("The key of %1 cannot be checked, so join it by its invite.", name)
            .then(*_whyUnread);
    }
    if (entry && entry->hasKey()) {
        if (!address.key.isEmpty() && address.key != entry->server.address.key) {
            return keyHasChanged(entry->server.address);
        }
        address.key = entry->server.address.key;
    }
    return address;
}

std::optional<Reason> Servers::add(const KnownServer& server) {
    if (const Result<net::Address> checked = withKey(server.address); !checked) {
        return checked.reason();
    }
    put({server.address.hostAndPort(), Standing::Listed, server});
    return std::nullopt;
}

void Servers::replace(KnownServer server) {
    for (Entry& entry : _entries) {
        if (entry.hasKey() && entry.server.address.key == server.address.key) {
            server.name = server.name.empty() ? entry.server.name : server.name;
            const bool isElsewhere = entry.address != server.address.hostAndPort();
            entry.standing = isElsewhere ? Standing::Unlisted : entry.standing;
        }
    }
    put({server.address.hostAndPort(), Standing::Listed, server});
}

void Servers::pin(const KnownServer& server, bool wasKeyGiven) {
    if (find(server.address) || !withKey(server.address)) {
        return;
    }
    const QList<net::Address> listed = addresses();
    const bool isListed =
        wasKeyGiven && std::ranges::count(listed, server.address.key, &net::Address::key) > 0;
    put({server.address.hostAndPort(),
         isListed || listed.size() >= maxServers ? Standing::Unlisted : Standing::Listed, server});
}

void Servers::rename(const KnownServer& server) {
    for (Entry& entry : _entries) {
        if (entry.hasKey() && entry.server.address == server.address.server()) {
            entry.server.name = server.name;
        }
    }
}

std::optional<Reason> Servers::remove(const net::Address& address) {
    const QString place = address.hostAndPort();
    const bool isInDoubt = entryAt(anyAddress) != nullptr;
    if (std::erase_if(_entries, [&](const Entry& entry) { return entry.address == place; }) == 0 &&
        !isInDoubt) {
        return _whyUnread.value_or(
            because("%1 is not one of your servers.", address.server().text().toStdString()));
    }
    if (isInDoubt) {
        put({place, Standing::Forgotten});
    }
    return std::nullopt;
}

bool Servers::loseKey(const QString& address) {
    const bool isNew = !entryAt(address);
    if (isNew) {
        put({address, Standing::KeyLost});
    }
    return isNew;
}

const Servers::Entry* Servers::entryAt(const QString& address) const {
    const auto found = std::ranges::find(_entries, address, &Entry::address);
    return found == _entries.end() ? nullptr : &*found;
}

void Servers::put(const Entry& entry) {
    const auto old = std::ranges::find(_entries, entry.address, &Entry::address);
    if (old != _entries.end() && old->standing == entry.standing) {
        *old = entry;
        old->server.address = entry.server.address.server();
        return;
    }
    if (old != _entries.end()) {
        _entries.erase(old);
    }
    _entries.emplace_back(entry).server.address = entry.server.address.server();
    if (all().size() > maxServers) {
        std::ranges::find(_entries, Standing::Listed, &Entry::standing)->standing =
            Standing::Unlisted;
    }
}

Servers Servers::readFrom(Connection& connection) {
    Servers servers;
    QSqlQuery rows = connection.run("SELECT address, standing, key, name FROM servers ORDER BY id");
    while (connection.next(rows)) {
        Entry& entry = servers._entries.emplace_back(
            Entry{rows.value(0).toString(), static_cast<Standing>(rows.value(1).toInt())});
        const Result<net::Address> address = net::parseAddress(entry.address);
        const QByteArray key = net::parseKey(rows.value(2).toString());
        if (entry.hasKey() && address && !key.isEmpty()) {
            entry.server = {address->server(), rows.value(3).toString().toStdString()};
            entry.server.address.key = key;
        } else if (entry.standing != Standing::Forgotten) {
            entry.standing = Standing::KeyLost;
        }
    }
    return servers;
}

void Servers::writeTo(Connection& connection) const {
    connection.run("DELETE FROM servers");
    for (const Entry& entry : _entries) {
        connection.run("INSERT INTO servers (address, standing, key, name) "
                       "VALUES (?, ?, coalesce(?, ''), coalesce(?, ''))",
                       {entry.address, static_cast<int>(entry.standing),
                        net::spellKey(entry.server.address.key),
                        QString::fromStdString(entry.server.name)});
    }
}

Servers readServers(Database& database) {
    Servers servers;
    const std::optional<Reason> failure =
        database.read([&] { servers = checkedServers(database); });
    return failure ? Servers(*failure) : servers;
}

std::optional<Reason> changeServers(Database& database, const ServersChange& change) {
    std::optional<Reason> refusal;
    const std::optional<Reason> failure = database.write([&] {
        Servers servers = checkedServers(database);
        refusal = change(servers);
        if (!refusal) {
            servers.writeTo(database.connection());
        }
    });
    // A key that went missing with the log would be taken for one that was never known.
    database.settle();
    return failure ? because("Your servers could not be saved.").then(*failure) : refusal;
}

} // namespace conquer::store
