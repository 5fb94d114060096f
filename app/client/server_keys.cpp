#include "app/client/server_keys.h"

namespace conquer::client {

std::optional<Failure> refuseChangedKey(const store::Servers& servers,
                                        const net::Address& address) {
    for (const QString& host : address.hosts()) {
        const net::Address place = address.server().onlyAt(host);
        const Result<net::Address> checked = servers.withKey(place);
        if (!checked && (host == address.host || servers.knows(place))) {
            return Failure{checked.reason(), Remedy::CheckKey, place};
        }
    }
    return std::nullopt;
}

net::Address withRememberedKey(const store::Servers& servers, const net::Address& address) {
    const Result<net::Address> checked = servers.withKey(address);
    return checked ? *checked : address;
}

Failure otherKeyAt(const store::Servers& servers, const net::Address& address,
                   const Reason& reason) {
    const std::optional<net::Address> known = rememberedAt(servers, address);
    // What is to be checked is the key that the server has now, so none goes with the address.
    return {reason, known ? Remedy::CheckKey : Remedy::None,
            net::Address{known.value_or(address).host, address.port}.server()};
}

std::optional<net::Address> rememberedAt(const store::Servers& servers,
                                         const net::Address& address) {
    for (const QString& host : address.hosts()) {
        if (const net::Address place = address.server().onlyAt(host); servers.knows(place)) {
            return place;
        }
    }
    return std::nullopt;
}

std::optional<Reason> rememberServer(Profile& profile, const store::KnownServer& reached,
                                     bool wasKeyGiven) {
    const net::Address place = reached.address.server().onlyAt(reached.address.host);
    const std::optional<Reason> failure = profile.pinServer({place, reached.name}, wasKeyGiven);
    if (!failure) {
        return std::nullopt;
    }
    return because("This server and its key are not remembered.").then(*failure);
}

} // namespace conquer::client
