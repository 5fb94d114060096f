#include "app/gui/match/room_launcher.h"

#include "app/gui/common/wording.h"
#include "net/core/wire/plain_text.h"

namespace conquer::gui {
namespace {

std::string fitName(const QString& name) {
    return net::plainName(name).toStdString();
}

std::optional<quint16> portFrom(int port) {
    return port < 0 ? std::nullopt : std::optional<quint16>(port);
}

} // namespace

void RoomLauncher::play(const QString& gameId, const QStringList& names, const QStringList& bots,
                        const QVariantMap& settings) {
    if (const auto room = setUp(gameId, names, 0, bots, settings)) {
        _player->play(room->plan, room->request);
    }
}

void RoomLauncher::host(const QString& gameId, const QString& name, int friends,
                        const QStringList& bots, const QVariantMap& settings, int port,
                        const QString& code) {
    if (auto room = setUp(gameId, {name}, friends, bots, settings)) {
        room->plan.code = code.toStdString();
        _player->host(room->plan, room->request, portFrom(port));
    }
}

void RoomLauncher::openLobby(const QString& gameId, const QString& name,
                             const QVariantMap& settings, int port) {
    if (auto room = setUp(gameId, {name}, 1, {}, settings)) {
        room->plan.startsWhenFull = false;
        _player->host(room->plan, room->request, portFrom(port));
    }
}

void RoomLauncher::quickMatch(const QString& gameId, const QString& name,
                              const QVariantMap& settings) {
    if (const auto room = setUp(gameId, {name}, 1, {}, settings)) {
        _player->match(room->plan, room->request);
    }
}

void RoomLauncher::queue(const QString& gameId, const QString& name, const QVariantMap& settings) {
    const std::optional<ServerList::Choice> chosen = _servers.chosen();
    if (auto room = chosen ? setUp(gameId, {name}, 1, {}, settings) : std::nullopt) {
        room->plan.quick = room->plan.startsWhenFull = true;
        _player->openOnServer(withServerName({chosen->address.server()}), room->plan,
                              room->request);
    }
}

void RoomLauncher::openRoom(const QString& gameId, const QString& name,
                            const QVariantMap& settings) {
    const std::optional<ServerList::Choice> chosen = _servers.chosen();
    if (auto room = chosen ? setUp(gameId, {name}, 1, {}, settings) : std::nullopt) {
        room->plan.quick = room->plan.startsWhenFull = false;
        room->plan.code = chosen->code;
        _player->openOnServer(withServerName({chosen->address}), room->plan, room->request);
    }
}

void RoomLauncher::join(const QString& address, const QString& name, const QString& code,
                        bool watches) {
    if (const Result<net::Address> parsed = net::parseAddress(address)) {
        joinRoom({*parsed}, name, code, watches);
    } else if (_player) {
        _player->failAtOnce({parsed.reason(), client::Remedy::None});
    }
}

void RoomLauncher::joinNearby(const QString& name) {
    if (std::optional<NearbyModel::Choice> chosen = _nearby.chosen()) {
        // The room's row has said that it rejoins.
        if (_offer.offered() && _offer.offered()->address.fits(chosen->room.address)) {
            chosen->room.ticket = _offer.offered();
        }
        joinRoom(chosen->room, name, {}, chosen->watches);
    }
}

void RoomLauncher::rejoin() {
    if (const std::optional<net::Ticket> ticket = _offer.offered(); ticket && _player) {
        _player->rejoin(*ticket);
    }
}

void RoomLauncher::enterCode(const QString& code) {
    if (_player) {
        _player->joinWithCode(code);
    }
}

void RoomLauncher::watchInstead() {
    if (_player) {
        _player->joinToWatch();
    }
}

void RoomLauncher::retry() {
    if (_player) {
        _player->retry();
    }
}

std::optional<RoomSetup> RoomLauncher::setUp(const QString& gameId, const QStringList& names,
                                             int others, const QStringList& bots,
                                             const QVariantMap& settings) {
    if (!_player) {
        return std::nullopt;
    }
    Result<RoomSetup> room =
        setUpRoom(gameId, static_cast<int>(names.size()) + others, bots, settings);
    if (!room) {
        _player->failAtOnce({room.reason()});
        return std::nullopt;
    }
    for (const QString& name : names) {
        (*room).request.names.push_back(fitName(name));
    }
    return *room;
}

void RoomLauncher::joinRoom(client::Destination room, const QString& name, const QString& code,
                            bool watches) {
    net::JoinRequest request{.names = {}, .code = code.toStdString(), .takesTurns = true};
    (watches ? request.watcher : request.names.emplace_back()) = fitName(name);
    if (_player) {
        _player->join(withServerName(std::move(room)), request);
    }
}

client::Destination RoomLauncher::withServerName(client::Destination destination) const {
    if (destination.address.isServer) {
        destination.serverName = _servers.knownName(destination.address).toStdString();
    }
    return destination;
}

} // namespace conquer::gui
