// The servers that a player has added, each with the key that it had then.
#pragma once

#include "net/core/link/address.h"

#include <optional>

namespace conquer::store {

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
    explicit Servers(const QString& dataFolder);

    /// In the order in which they were added.
    QList<KnownServer> all() const;
    QList<net::Address> addresses() const;
    /// By its host and port.
    std::optional<KnownServer> find(const net::Address& address) const;
    /// The address with the key that is remembered for it, if one is. Gives the reason if it came
    /// with another.
    Result<net::Address> withKey(net::Address address) const;

    /// The address must have its key. For a server that is known, only the name can change.
    std::optional<Reason> add(const KnownServer& server) const;
    std::optional<Reason> remove(const net::Address& address) const;

private:
    std::optional<Reason> write(const QString& group,
                                const std::optional<KnownServer>& server) const;

    QString _path;
};

} // namespace conquer::store
