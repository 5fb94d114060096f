// A terminal's stay in a room: enters it, reports what happens there, and leaves.
#pragma once

#include "app/store/recorder.h"
#include "app/store/servers.h"
#include "app/store/tickets.h"
#include "app/terminal/autopilot.h"
#include "app/terminal/line_runner.h"
#include "app/terminal/options.h"
#include "app/terminal/printer.h"

namespace conquer::terminal {

class Client : public QObject {
    Q_OBJECT

public:
    Client(Options options, const Catalog& catalog, Printer& printer, Executor& executor,
           std::vector<net::TransportFactory> transports);

signals:
    void finished(int status);

private:
    void enter();
    /// Joins, hosts or queues there, and only if it still has the key that is remembered.
    void enterServer(const net::Address& given);
    void keepTicket(const net::Ticket& ticket);
    void resume(const Result<std::optional<store::Unfinished>>& found);
    /// The seat of a copy that was killed, if this command is meant to take it back.
    std::optional<net::Ticket> findTicket() const;
    void take(const net::Update& update);
    void report(const net::Update& update);
    void keepBest();
    void lose(const net::Goodbye& goodbye);
    void finish(int status);

    const Options _options;
    const Catalog& _catalog;
    Printer& _printer;
    store::Store _store;
    store::Recorder _recorder{_store};
    store::Tickets _tickets;
    store::Servers _servers{_store.folder()};
    /// Set while it is being tried.
    std::optional<net::Ticket> _oldTicket;
    net::Session _session;
    std::optional<Autopilot> _autopilot;

    /// Of the room, once it is known.
    std::optional<net::Address> _address;
    bool _hasTicket = false;
    net::Update _update;
    /// Events of the countdown are held until the match has been announced.
    std::vector<net::AppliedEvent> _held;
    int _startedRound = 0;
    int _endedRound = 0;
    bool _isFinished = false;
    LineRunner _lines;
};

} // namespace conquer::terminal
