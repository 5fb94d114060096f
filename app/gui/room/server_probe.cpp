#include "app/gui/room/server_probe.h"

#include "app/gui/common/wording.h"
#include "net/core/wire/cipher.h"
#include "net/core/wire/goodbye_reasons.h"

namespace conquer::gui {

void ServerProbe::add(const QString& text) {
    cancel();
    const Result<net::Address> address = net::parseAddress(text);
    if (text.trimmed().isEmpty()) {
        _problem = because("Type the server's address, or paste its invite.");
    } else if (!address) {
        _problem = address.reason();
    } else if (!address->device.isEmpty()) {
        _problem = net::notAServer();
    } else {
        // Nothing secret goes to a server that is only asked for its rooms, so any key may answer.
        _isAsking = true;
        _question = _servers->directory().probeServer(
            address->server(), [this](const net::FoundServer& server) { take(server); });
    }
    emit changed();
}

void ServerProbe::take(const net::FoundServer& server) {
    _isAsking = false;
    // It has a thread, and this may be inside one of its signals.
    if (_question) {
        _question.release()->deleteLater();
    }
    const ServerList::Condition condition = ServerList::conditionOf(server);
    if (condition == ServerList::KeyChanged) {
        _problem = because("The server at %1 is not the one that you were invited to. Ask for a "
                           "new invite.",
                           server.address.text().toStdString());
    } else if (condition != ServerList::Reachable && condition != ServerList::Full) {
        _problem = server.problem;
    } else if (const auto checked = _servers->directory().withKey(server.address); !checked) {
        _problem = checked.reason();
        _untrusted = {server.address, server.name};
    } else {
        return addServer({server.address, server.name});
    }
    emit changed();
}

void ServerProbe::trust() {
    if (const std::optional<store::KnownServer> server = std::exchange(_untrusted, std::nullopt)) {
        addServer(*server);
    }
}

void ServerProbe::addServer(const store::KnownServer& server) {
    _problem = _servers->directory().addServer(server);
    emit changed();
    if (!_problem) {
        emit added(server.address.hostAndPort());
    }
}

void ServerProbe::cancel() {
    _isAsking = false;
    _question.reset();
    _problem.reset();
    _untrusted.reset();
    emit changed();
}

QString ServerProbe::problem() const {
    return _problem ? shownText(*_problem) : QString();
}

QString ServerProbe::newKey() const {
    return _untrusted ? net::spellKey(_untrusted->address.key) : QString();
}

} // namespace conquer::gui
