#include "app/terminal/servers_command.h"

#include "app/store/data_folder.h"
#include "app/store/servers.h"

#include <QEventLoop>

namespace conquer::terminal {
namespace {

std::optional<Reason> add(const store::Servers& servers, const net::Address& given,
                          net::Session& session, Printer& printer) {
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
    if (auto failure = servers.add({server.address, server.name})) {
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

std::optional<Reason> runServers(const Options& options, net::Session& session, Printer& printer) {
    const store::Servers servers(store::dataFolder(options.dataFolder));
    if (options.words.front() == "add") {
        return add(servers, options.address, session, printer);
    }
    if (options.words.front() == "remove") {
        return servers.remove(options.address);
    }
    for (const store::KnownServer& server : servers.all()) {
        printer.server({server.address, server.name});
    }
    if (servers.all().isEmpty()) {
        printer.notice(because("You have no servers. Add one with servers add ADDRESS."));
    }
    return std::nullopt;
}

} // namespace conquer::terminal
