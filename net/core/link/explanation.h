// Tells a player why a room could not be reached, in words that fit the way to it.
#pragma once

#include "engine/core/reason.h"
#include "net/core/link/link.h"

namespace conquer::net {

/// The sentences of a kind of link for which advice about Wi-Fi would be wrong.
struct LinkWording {
    /// Gives nothing where the usual sentence will do.
    std::optional<Reason> (*explain)(const std::string& host, Fault fault);
    Reason (*explainSilence)();
    /// Whether the fault lies with this device, so that trying again at once will not help.
    bool (*isLocalFault)(Fault fault);
};

/// What a guest is trying to reach.
struct RemoteHost {
    /// Names the host in messages.
    std::string name;
    bool isServer = false;
    /// Of the link that leads there, if it has its own.
    const LinkWording* wording = nullptr;
};

/// `isReturning` is for someone who has been in that room.
Reason explain(const RemoteHost& host, Fault fault, const std::string& detail, bool isReturning);

/// For a host that has been silent for as long as a seat is held.
Reason explainSilence(const RemoteHost& host);

} // namespace conquer::net
