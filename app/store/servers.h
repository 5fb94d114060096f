// The servers that a player has been to, each with the key that it had then. This is a plain value,
// so that the window can hold one and change it without waiting for the disk.
#pragma once

#include "app/store/database.h"
#include "net/core/link/address.h"

#include <optional>

namespace conquer::store {

/// How many the list shows, and asks for their rooms. Keys are remembered for any number.
constexpr int maxServers = 8;

struct KnownServer {
    net::Address address;
    std::string name;

    bool operator==(const KnownServer&) const = default;
};

/// What to tell a player who is offered another key than the one that they have for that server.
Reason keyHasChanged(const net::Address& server);

class Servers {
public:
    /// Stands for every address that has no entry of its own.
    static constexpr QLatin1String anyAddress{"*"};

    Servers() = default;
    /// For when they have not been read, so that no server is taken for an unknown one.
    explicit Servers(const Reason& whyUnread) : _whyUnread(whyUnread) {}
    const std::optional<Reason>& whyUnread() const { return _whyUnread; }

    /// Those on the list, in the order in which they were added.
    QList<KnownServer> all() const;
    QList<net::Address> addresses() const;
    /// Those on the list, and then the others whose keys are remembered.
    QList<KnownServer> remembered() const;
    /// By its host and port, whether or not it is on the list.
    std::optional<KnownServer> find(const net::Address& address) const;
    /// Whether a server has been met at that host and port, even if its key has been lost since.
    bool knows(const net::Address& address) const;
    /// The address with the key that is remembered for it, if one is. Gives the reason if it came
    /// with another, or if the key that it had has been lost.
    Result<net::Address> withKey(net::Address address) const;

    // Each server must have its key.

    /// Puts it on the list, from which the oldest goes if there is no room. Another key than the
    /// one that is remembered is refused.
    std::optional<Reason> add(const KnownServer& server);
    /// The same for a key that the player trusts. It takes the place of any entry with that key.
    void replace(KnownServer server);
    /// Remembers a key for an address that has none, and lists the server if there is room.
    /// `wasKeyGiven` says that an invite or a listing had the key, so that a server which is known
    /// at another address is that same one, and is not listed again.
    void pin(const KnownServer& server, bool wasKeyGiven);
    void rename(const KnownServer& server);
    /// Makes the address an unknown one.
    std::optional<Reason> remove(const net::Address& address);
    /// Notes that damage has taken the key of this host and port. Tells whether it had no entry.
    bool loseKey(const QString& address);

    /// Inside a transaction.
    static Servers readFrom(Connection& connection);
    void writeTo(Connection& connection) const;

    bool operator==(const Servers&) const = default;

private:
    /// These numbers are stored. A forgotten address is one that `anyAddress` does not stand for.
    enum class Standing { Listed = 0, Unlisted = 1, KeyLost = 2, Forgotten = 3 };

    struct Entry {
        QString address;
        Standing standing = Standing::Listed;
        KnownServer server = {};

        bool hasKey() const {
            return standing == Standing::Listed || standing == Standing::Unlisted;
        }
        bool operator==(const Entry&) const = default;
    };

    const Entry* entryAt(const QString& address) const;
    void put(const Entry& entry);

    std::vector<Entry> _entries;
    std::optional<Reason> _whyUnread;
};

using ServersChange = std::function<std::optional<Reason>(Servers&)>;

Servers readServers(Database& database);
/// Makes the change to the servers as they are stored now, unless it gives a reason.
std::optional<Reason> changeServers(Database& database, const ServersChange& change);

} // namespace conquer::store
