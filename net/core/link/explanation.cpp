#include "net/core/link/explanation.h"

#include "net/core/wire/messages.h"

namespace conquer::net {
namespace {

std::optional<Reason> explainServer(const std::string& name, Fault fault) {
    switch (fault) {
    case Fault::Refused:
        return because("%1 refused the connection. Check the address, and that the server is "
                       "running.",
                       name);
    case Fault::Unreachable:
    case Fault::Silent:
        return because("%1 didn't answer. Check your connection, and that the server is running.",
                       name);
    case Fault::Impostor:
        return because("The key of %1 has changed. Either the server was set up afresh, or someone "
                       "is posing as it. Ask whoever runs it.",
                       name);
    default:
        return std::nullopt;
    }
}

} // namespace

Reason explain(const RemoteHost& host, Fault fault, const std::string& detail, bool isReturning) {
    const std::string& name = host.name;
    if (isReturning && (fault == Fault::Refused || (fault == Fault::Impostor && !host.isServer))) {
        return because("That room has closed.");
    }
    if (const auto own = host.isServer  ? explainServer(name, fault)
                         : host.wording ? host.wording->explain(name, fault)
                                        : std::nullopt) {
        return *own;
    }
    switch (fault) {
    case Fault::Garbled:
        return because("%1 sent something that is not a game of Conquer (%2).", name, detail);
    case Fault::NotFound:
        return because("No device called “%1” was found. Check the address.", name);
    case Fault::Refused:
        return because("%1 refused the connection. Check the address, and that your friend is "
                       "hosting a game.",
                       name);
    case Fault::Unreachable:
        return because("%1 can't be reached. Are you both on the same Wi-Fi?", name);
    case Fault::Lost:
        return because("%1 closed the connection. Is that the right address and port?", name);
    case Fault::Impostor:
        return because("The room at %1 is not the one that you were invited to. Ask for a new "
                       "invite.",
                       name);
    case Fault::HostIsOlder:
    case Fault::HostIsNewer:
        return mustUpdate(fault == Fault::HostIsOlder);
    case Fault::Crowded:
        return because("%1 has too many connections. Try again in a moment.", name);
    default:
        return because("%1 didn't answer. Are you both on the same Wi-Fi?", name);
    }
}

Reason explainSilence(const RemoteHost& host) {
    if (host.isServer) {
        return because("The server stopped answering. Check your connection.");
    }
    return host.wording
               ? host.wording->explainSilence()
               : because("The host stopped answering. Are you both still on the same Wi-Fi?");
}

} // namespace conquer::net
