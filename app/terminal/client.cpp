#include "app/terminal/client.h"

#include "app/store/best_results.h"
#include "app/store/data_folder.h"
#include "app/terminal/bluetooth.h"
#include "app/terminal/servers_command.h"
#include "net/core/trace/trace.h"
#include "net/core/wire/plain_text.h"

#include <QSettings>

namespace conquer::terminal {

using net::Phase;

Client::Client(Options options, const Catalog& catalog, Printer& printer, Executor& executor,
               std::vector<net::TransportFactory> transports)
    : _options(std::move(options)), _catalog(catalog), _printer(printer),
      _store(store::dataFolder(_options.dataFolder)), _tickets(_store.folder()),
      _session(catalog, executor, std::move(transports)),
      _lines(executor, _session, _printer, _recorder, _store.folder(), _update, _address) {
    connect(&_session, &net::Session::hosting, this, [this](const QList<net::Address>& addresses) {
        _address = addresses.front();
        _printer.hosting(addresses);
    });
    connect(&_session, &net::Session::updated, this, &Client::take);
    connect(&_session, &net::Session::ended, this, &Client::lose);
    connect(&_session, &net::Session::ticketIssued, this, &Client::keepTicket);
    const QSettings settings(store::settingsFile(_store.folder(), QStringLiteral("settings.ini")),
                             QSettings::IniFormat);
    _recorder.setKeeping(store::parseKeeping(settings.value(store::keepingKey).toString()));
    const auto tell = [this](const Reason& sentence) { _printer.notice(sentence); };
    connect(&_store, &store::Store::setAside, this, tell);
    connect(&_recorder, &store::Recorder::failed, this, tell);
    connect(&_lines, &LineRunner::ended, this, [this] { finish(0); });
    if (_options.autoplay) {
        _lines.stop();
        _printer.expectNoTyping();
        _autopilot.emplace(_session, executor, *_options.autoplay, net::seedFor(_options.seed, 0));
    }
    _oldTicket = findTicket();
    applyBluetooth(_options,
                   _oldTicket && _options.address.device.isEmpty() ? _oldTicket->address
                                                                   : _options.address,
                   _session, _printer);
    if (_oldTicket) {
        _session.rejoin(*_oldTicket);
    } else {
        enter();
    }
}

void Client::enter() {
    if (_options.server || _options.address.isServer) {
        return enterServer(_options.server.value_or(_options.address));
    }
    switch (_options.command) {
    case Command::Play:
        return _session.play(_options.plan, _options.joinRequest);
    case Command::Host:
        return _session.host(_options.plan, _options.joinRequest, _options.port);
    case Command::Match:
        if (const QList<net::Ticket> tickets = _tickets.abandoned(); !tickets.isEmpty()) {
            _printer.notice(because("Your seat in %1's room may still be held. To take it back, "
                                    "run conquer-cli rejoin.",
                                    tickets.front().host));
        }
        return _session.match(_options.plan, _options.joinRequest);
    case Command::Join:
        return _session.join(_options.address, _options.joinRequest);
    case Command::Continue:
        return _store.run(
            [this](store::Database& database) { return findUnfinished(database, _catalog); }, this,
            [this](const auto& found) { resume(found); });
    default:
        _printer.error(because("There is no room to rejoin. A seat is held for a minute."));
        return finish(1);
    }
}

void Client::enterServer(const net::Address& given) {
    const Result<net::Address> address = _servers.withKey(given);
    if (!address) {
        _printer.error(address.reason().then(howToTrust(given)));
        finish(1);
    } else if (_options.server) {
        _session.order(*address, _options.plan, _options.joinRequest);
    } else {
        _session.join(*address, _options.joinRequest);
    }
}

void Client::keepTicket(const net::Ticket& ticket) {
    _address = ticket.address;
    _tickets.keep(ticket);
    if (!std::exchange(_hasTicket, true) && _options.server && !_servers.find(ticket.address)) {
        if (const std::optional<Reason> failure = _servers.add({ticket.address, {}})) {
            _printer.notice(*failure);
        }
    }
}

void Client::resume(const Result<std::optional<store::Unfinished>>& found) {
    if (!found || !*found) {
        _printer.error(found ? because("There is no unfinished match to continue.")
                             : found.reason());
        return finish(1);
    }
    const auto& [match, saved] = **found;
    _recorder.continueWith(match);
    _session.resume(saved);
}

std::optional<net::Ticket> Client::findTicket() const {
    const bool joins = _options.command == Command::Join && !_options.joinRequest.names.empty();
    if (!joins && _options.command != Command::Rejoin) {
        return std::nullopt;
    }
    const std::string name =
        net::plainName(QString::fromStdString(_options.joinRequest.names.front())).toStdString();
    return _tickets.find(joins ? std::optional(_options.address) : std::nullopt,
                         name.empty() ? std::nullopt : std::optional(name));
}

void Client::take(const net::Update& update) {
    _oldTicket.reset();
    _update = update;
    _recorder.take(update);
    report(update);
    _lines.take(update);
    if (_autopilot && update.lobby.phase == Phase::Over) {
        finish(0);
    }
}

void Client::report(const net::Update& update) {
    const trace::Span span(trace::Work::Drawing, "print");
    const net::Lobby& lobby = update.lobby;
    _held.insert(_held.end(), update.events.begin(), update.events.end());
    if (lobby.phase == Phase::Playing || lobby.phase == Phase::Over) {
        if (std::exchange(_startedRound, lobby.round) != lobby.round) {
            _lines.beginMatch();
            _printer.started(update);
        }
        for (const net::AppliedEvent& applied : std::exchange(_held, {})) {
            _printer.happened(*update.game, applied);
        }
    }
    if (lobby.phase == Phase::Over && std::exchange(_endedRound, lobby.round) != lobby.round) {
        _printer.over(update);
        keepBest();
        if (_recorder.isAsking()) {
            _printer.notice(because("Type keep to keep this match in your history."));
        }
    }
    _printer.updated(update);
}

void Client::keepBest() {
    const std::optional<Feat> feat = _update.game->feat(*_update.state);
    // A known board, a stopped clock or a bot's play is nobody's best.
    if (!feat || _options.seed || _options.autoplay || _update.lobby.manualClock ||
        _update.lobby.seats.empty()) {
        return;
    }
    const store::BestResults results(_store.folder());
    const Result<bool> isBest = results.offer(_update.lobby.game, *feat);
    const auto spelled = [&](int figure) {
        return store::spellFigure(figure, feat->isTime).toStdString();
    };
    if (!isBest) {
        _printer.notice(isBest.reason());
    } else if (*isBest) {
        _printer.notice(because("%1 is your best yet!", spelled(feat->figure)));
    } else if (const auto best = results.best(_update.lobby.game, feat->category)) {
        _printer.notice(because("%1. Your best is %2.", spelled(feat->figure), spelled(*best)));
    }
}

void Client::lose(const net::Goodbye& goodbye) {
    _tickets.discard();
    if (const std::optional<net::Ticket> ticket = std::exchange(_oldTicket, std::nullopt)) {
        if (goodbye.topic != net::Goodbye::unreached) {
            _tickets.discard(*ticket);
        }
        if (_options.command == Command::Join) {
            return enter();
        }
    }
    const net::Address wanted = _options.server.value_or(_options.address);
    Reason reason = goodbye.reason;
    if (goodbye.topic == net::Goodbye::otherKey && wanted.isServer && _servers.find(wanted)) {
        reason = reason.then(howToTrust(wanted));
    } else if (goodbye.topic == net::Goodbye::server) {
        reason = because("That is a server, and not a room. List its rooms with find --server %1, "
                         "or use match GAME --server %1.",
                         wanted.text().toStdString());
    }
    _lines.lose(reason);
    if (_update.lobby.phase == Phase::Over) {
        _printer.notice(reason);
        _lines.runLines();
    } else {
        _printer.error(reason);
        finish(1);
    }
}

void Client::finish(int status) {
    if (!std::exchange(_isFinished, true)) {
        _lines.stop();
        _session.leave();
        _recorder.close();
        // Once all is written, and any failure to write it has been told.
        _store.run([status](store::Database& /*database*/) { return status; }, this,
                   [this](int result) { emit finished(result); });
    }
}

} // namespace conquer::terminal
