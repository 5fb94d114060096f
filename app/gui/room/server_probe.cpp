#include "app/gui/room/server_probe.h"

#include "app/gui/common/runtime.h"
#include "app/gui/match/wording.h"
#include "engine/catalog.h"
#include "net/core/link/explanation.h"
#include "net/core/wire/cipher.h"

namespace conquer::gui {
namespace {

Reason keyHasChanged(const net::Address& server) {
    return net::explain({server.text().toStdString(), true}, net::Fault::Impostor, {}, false);
}

} // namespace

ServerProbe::ServerProbe(QObject* parent)
    : QObject(parent),
      _session(catalog(), Runtime::current().executor(), Runtime::current().transports()) {
    connect(&_session, &net::Session::serverProbed, this, &ServerProbe::take);
}

void ServerProbe::add(const QString& text) {
    cancel();
    const Result<net::Address> address = net::parseAddress(text);
    if (text.trimmed().isEmpty()) {
        _problem = because("Type the server's address, or paste its invite.");
    } else if (!address) {
        _problem = address.reason();
    } else if (!address->device.isEmpty()) {
        _problem = because("That is a player's room, and not a server.");
    } else if (_servers->isPosed()) {
        _problem = keyHasChanged(address->server());
        _stranger = {address->server(), {}};
    } else {
        ask(address->server());
    }
    emit changed();
}

void ServerProbe::ask(const net::Address& address) {
    // Nothing secret goes to a server that is only asked for its rooms, so any key may answer.
    _isAsking = true;
    _session.probeServer(address);
}

void ServerProbe::take(const net::FoundServer& server) {
    stop();
    const ServerList::Condition condition = ServerList::conditionOf(server);
    if (condition == ServerList::KeyChanged) {
        _problem = because("The server at %1 is not the one that you were invited to. Ask for a "
                           "new invite.",
                           server.address.text().toStdString());
    } else if (condition != ServerList::Reachable && condition != ServerList::Full) {
        _problem = server.problem;
    } else if (!_servers->withKey(server.address)) {
        _problem = keyHasChanged(server.address);
        _stranger = {server.address, server.name};
    } else {
        return adopt({server.address, server.name});
    }
    emit changed();
}

void ServerProbe::trust() {
    if (const std::optional<store::KnownServer> server = std::exchange(_stranger, std::nullopt)) {
        adopt(*server);
    }
}

void ServerProbe::adopt(const store::KnownServer& server) {
    _problem = _servers->adopt(server);
    emit changed();
    if (!_problem) {
        emit added(server.address.hostAndPort());
    }
}

void ServerProbe::cancel() {
    stop();
    _problem.reset();
    _stranger.reset();
    emit changed();
}

void ServerProbe::stop() {
    _isAsking = false;
    _session.probeServer(std::nullopt);
}

QString ServerProbe::problem() const {
    return _problem ? say(*_problem) : QString();
}

QString ServerProbe::newKey() const {
    return _stranger ? net::spellKey(_stranger->address.key) : QString();
}

} // namespace conquer::gui
