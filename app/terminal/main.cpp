// conquer-cli: every game in a terminal, for people and for programs.
#include "app/command_line/interruption.h"
#include "app/terminal/client.h"
#include "app/terminal/console.h"
#include "app/terminal/find.h"
#include "app/terminal/history.h"
#include "app/terminal/replay_viewer.h"
#include "app/terminal/servers_command.h"
#include "app/terminal/shelf_command.h"
#include "app/terminal/simulate.h"
#include "app/terminal/trace_summary.h"
#include "app/terminal/usage.h"
#include "engine/catalog.h"
#include "executor/threaded_executor.h"
#include "net/bluetooth/qt/system_radio.h"
#include "net/core/trace/trace.h"
#include "net/lan/interfaces.h"
#include "net/lan/lan_transport.h"

#include <QCoreApplication>

#include <cstdio>

using namespace conquer;
using namespace conquer::terminal;

namespace {

std::vector<net::TransportFactory> transportsOn(Executor& executor) {
    return {net::lanTransport(executor), net::systemBluetoothTransport()};
}

int play(const Options& options, Printer& printer) {
    trace::Recording recording;
    if (const auto failure =
            options.tracePath.isEmpty() ? std::nullopt : recording.start(options.tracePath)) {
        printer.error(*failure);
        return 1;
    }
    ThreadedExecutor executor;
    Client client(options, catalog(), printer, executor, transportsOn(executor));
    QObject::connect(&client, &Client::finished, qApp, &QCoreApplication::exit);
    onInterruption(&client, &QCoreApplication::quit);
    return QCoreApplication::exec();
}

std::optional<Reason> show(const Options& options, Printer& printer) {
    switch (options.command) {
    case Command::History:
        return showHistory(options, catalog(), printer);
    case Command::Replay: {
        ThreadedExecutor executor;
        return showReplay(options, catalog(), printer, executor);
    }
    case Command::Servers: {
        ThreadedExecutor executor;
        net::Session session(catalog(), executor, transportsOn(executor));
        return runServers(options, session, printer);
    }
    case Command::Shelf:
        return runShelf(options, printer);
    default:
        const Result<std::vector<Timing>> timings = summariseTraces(options.words);
        if (!timings) {
            return timings.reason();
        }
        printer.timings(*timings);
        return std::nullopt;
    }
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication app(argc, argv);
    QCoreApplication::setApplicationName(QStringLiteral("Conquer"));

    const QStringList arguments = QCoreApplication::arguments();
    const Result<Options> options = parseOptions(arguments, catalog());
    // Looked for directly, so that a program hears of its own wrong usage in JSON too.
    const bool json = arguments.contains(u"--json");
    const bool live = options && options->showsMatch() && console::isColourful();
    std::unique_ptr<Printer> printer = json   ? makeJsonPrinter()
                                       : live ? makeLivePrinter()
                                              : makeTextPrinter();
    if (const auto mistake =
            options ? net::limitToInterfaces(options->interfaces) : options.reason()) {
        printer->error(because("%1 See conquer-cli --help.", spell(*mistake)));
        return 2;
    }
    switch (options->command) {
    case Command::Help:
        console::write(helpText(catalog()).toUtf8());
        break;
    case Command::Version:
        console::write("conquer-cli " CONQUER_VERSION "\n");
        break;
    case Command::Simulate:
        printer->summary(simulate(options->plan, options->joinRequest.settings, options->games));
        break;
    case Command::Find: {
        ThreadedExecutor executor;
        net::Session session(catalog(), executor, transportsOn(executor));
        findRooms(*options, session, *printer);
        break;
    }
    case Command::History:
    case Command::Replay:
    case Command::Trace:
    case Command::Servers:
    case Command::Shelf:
        if (const std::optional<Reason> failure = show(*options, *printer)) {
            printer->error(*failure);
            return 1;
        }
        break;
    default:
        const int status = play(*options, *printer);
        printer.reset();
        passOnInterruption();
        return status;
    }
    return std::ferror(stdout) != 0 ? 1 : 0;
}
