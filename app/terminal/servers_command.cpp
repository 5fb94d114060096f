#include "app/terminal/servers_command.h"

#include <QEventLoop>

namespace conquer::terminal {
namespace {

std::optional<Reason> addServer(const net::Address& given, client::PlayerSession& player,
                                Printer& printer) {
    const store::Servers& servers = player.profile()->servers();
    net::Session& session = player.network();
    const Result<net::Address> address = servers.withKey(given);
    if (!address) {
        return address.reason().then(howToTrust(given));
    }
    QEventLoop loop;
    net::FoundServer server;
    QObject::connect(&session, &net::Session::serverProbed, &loop,
                     [&](const net::FoundServer& found) {
                         server = found;
                         loop.quit();
                     });
    session.probeServer(*address);
    loop.exec();
    if (server.problem) {
        return server.hasOtherKey && servers.find(given) ? server.problem->then(howToTrust(given))
                                                         : server.problem;
    }
    if (auto failure = player.profile()->addServer({server.address, server.name})) {
        return failure;
    }
    if (auto failure = awaitServers(*player.profile())) {
        return failure;
    }
    printer.server(server);
    return std::nullopt;
}

} // namespace

Reason howToTrust(const net::Address& server) {
    return because("To trust its new key, first run conquer-cli servers remove %1.",
                   server.server().text().toStdString());
}

std::optional<Reason> awaitServers(client::Profile& profile) {
    QEventLoop loop;
    std::optional<Reason> failure;
    QObject::connect(&profile, &client::Profile::serversNotSaved, &loop,
                     [&](const Reason& sentence) { failure = sentence; });
    profile.readServers(&loop, [&] { loop.quit(); });
    loop.exec();
    return failure;
}

std::optional<Reason> runServers(const Options& options, client::PlayerSession& player,
                                 Printer& printer) {
    const store::Servers& servers = player.profile()->servers();
    if (servers.whyUnread()) {
        return servers.whyUnread();
    }
    if (options.words.front() == "add") {
        return addServer(options.address, player, printer);
    }
    if (options.words.front() == "remove") {
        const std::optional<Reason> refusal = player.profile()->removeServer(options.address);
        return refusal ? refusal : awaitServers(*player.profile());
    }
    for (const store::KnownServer& server : servers.remembered()) {
        printer.server({server.address, server.name});
    }
    if (servers.remembered().isEmpty()) {
        printer.notice(because("You have no servers. Add one with servers add ADDRESS."));
    }
    return std::nullopt;
}

} // namespace conquer::terminal
