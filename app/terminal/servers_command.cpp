#include "app/terminal/servers_command.h"

#include "app/client/server_keys.h"

#include <QEventLoop>

namespace conquer::terminal {
namespace {

std::optional<Reason> addServer(const net::Address& given, client::PlayerSession& player,
                                Printer& printer) {
    const store::Servers& servers = player.profile()->servers();
    net::Session& session = player.network();
    if (const std::optional<client::Failure> failure = client::refuseChangedKey(servers, given)) {
        return withKeyAdvice(*failure);
    }
    QEventLoop loop;
    net::FoundServer server;
    QObject::connect(&session, &net::Session::serverProbed, &loop,
                     [&](const net::FoundServer& found) {
                         server = found;
                         loop.quit();
                     });
    session.probeServer(client::withRememberedKey(servers, given));
    loop.exec();
    if (server.problem) {
        return server.hasOtherKey
                   ? withKeyAdvice(client::otherKeyAt(servers, given, *server.problem))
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

Reason withKeyAdvice(const client::Failure& failure) {
    if (failure.remedy != client::Remedy::CheckKey || !failure.server) {
        return failure.reason;
    }
    return failure.reason.then(
        because("To trust its new key, first run conquer-cli servers remove %1.",
                failure.server->text().toStdString()));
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
        const std::optional<Reason> refusal = player.profile()->removeServer(
            client::rememberedAt(servers, options.address).value_or(options.address));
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
