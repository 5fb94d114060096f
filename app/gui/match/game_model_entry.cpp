// GameModel: the ways into a room. Being in one is in game_model_room.cpp.
#include "app/gui/match/bot_names.h"
#include "app/gui/match/game_model.h"
#include "app/gui/match/wording.h"
#include "engine/catalog.h"
#include "net/core/room/room_code.h"

#include <algorithm>

namespace conquer::gui {
namespace {

std::string fitName(const QString& name) {
    return shownName(name.toStdString()).toStdString();
}

std::optional<quint16> portFrom(int port) {
    return port < 0 ? std::nullopt : std::optional<quint16>(port);
}

Reason notARoom() {
    return because("Add it to your servers to see its rooms, or to find an opponent there.");
}

} // namespace

void GameModel::play(const QString& gameId, const QStringList& names, const QStringList& bots,
                     const QVariantMap& settings) {
    _retry = [=, this] { play(gameId, names, bots, settings); };
    if (auto room = prepare(gameId, static_cast<int>(names.size()), bots, settings)) {
        for (const QString& name : names) {
            room->joinRequest.names.push_back(fitName(name));
        }
        _isTrial = _triesOut;
        _session.play(room->plan, room->joinRequest);
    }
}

void GameModel::resume(net::SavedGame saved) {
    saved.plan.seed = _seed;
    net::SavedGame fresh = saved;
    fresh.match.reset();
    fresh.matchesPlayed = 0;
    _retry = [this, fresh] { resume(fresh); };
    depart();
    connectTo({});
    _session.resume(saved);
}

void GameModel::host(const QString& gameId, const QString& name, int friends,
                     const QStringList& bots, const QVariantMap& settings, int port,
                     const QString& code) {
    _retry = [=, this] { host(gameId, name, friends, bots, settings, port, code); };
    if (auto room = prepare(gameId, 1 + friends, bots, settings)) {
        room->plan.code = code.toStdString();
        room->joinRequest.names = {fitName(name)};
        _session.host(room->plan, room->joinRequest, portFrom(port));
    }
}

void GameModel::openLobby(const QString& gameId, const QString& name, const QVariantMap& settings,
                          int port) {
    _retry = [=, this] { openLobby(gameId, name, settings, port); };
    if (auto room = prepare(gameId, 2, {}, settings)) {
        room->plan.startsWhenFull = false;
        room->joinRequest.names = {fitName(name)};
        _session.host(room->plan, room->joinRequest, portFrom(port));
    }
}

void GameModel::quickMatch(const QString& gameId, const QString& name,
                           const QVariantMap& settings) {
    _retry = [=, this] { quickMatch(gameId, name, settings); };
    if (auto room = prepare(gameId, 2, {}, settings)) {
        room->joinRequest.names = {fitName(name)};
        _session.match(room->plan, room->joinRequest);
    }
}

void GameModel::queue(const QString& gameId, const QString& name, const QVariantMap& settings) {
    if (const std::optional<Approach>& chosen = _servers.chosen()) {
        order({.address = chosen->address.server(), .name = fitName(name)}, gameId, settings, true);
    }
}

void GameModel::openRoom(const QString& gameId, const QString& name, const QVariantMap& settings) {
    if (std::optional<Approach> approach = _servers.chosen()) {
        approach->name = fitName(name);
        order(*approach, gameId, settings, false);
    }
}

void GameModel::join(const QString& address, const QString& name, const QString& code,
                     bool watches) {
    if (const Result<net::Address> parsed = net::parseAddress(address)) {
        enter({.address = *parsed,
               .name = fitName(name),
               .code = code.toStdString(),
               .watches = watches});
    } else {
        _retry = nullptr;
        depart();
        connectTo({});
        fail(parsed.reason(), NoRemedy);
    }
}

void GameModel::joinNearby(const QString& name) {
    if (std::optional<Approach> approach = _nearby.chosen()) {
        approach->name = fitName(name);
        enter(*approach);
    }
}

void GameModel::enterCode(const QString& code) {
    if (std::optional<Approach> approach = _approach) {
        if (const Result<std::string> checked = net::checkCode(code)) {
            approach->code = *checked;
            enter(*approach);
        } else {
            fail(checked.reason(), EnterCode);
        }
    }
}

void GameModel::watchInstead() {
    if (std::optional<Approach> approach = _approach) {
        approach->watches = true;
        enter(*approach);
    }
}

void GameModel::rejoin() {
    if (const std::optional<net::Ticket> ticket = _offer.offered()) {
        _retry = [this, ticket] { redeem(*ticket); };
        redeem(*ticket);
    }
}

void GameModel::retry() {
    // A copy, because running it replaces it.
    if (const std::function<void()> again = _retry) {
        again();
    }
}

QString GameModel::checkAddress(const QString& address) const {
    const Result<net::Address> parsed = net::parseAddress(address);
    return parsed ? QString() : say(parsed.reason());
}

void GameModel::enter(const Approach& approach) {
    _retry = [this, approach] { enter(approach); };
    // Whoever comes back to a room that still holds their seat means that seat.
    if (const std::optional<net::Ticket> ticket = _offer.ticketFor(approach)) {
        redeem(*ticket);
        _approach = approach;
        return;
    }
    depart();
    connectTo(approach.place.empty() ? approach.address.text() : shownName(approach.place),
              approach.address);
    _approach = approach;
    if (approach.address.isServer && approach.address.room.isEmpty()) {
        fail(notARoom(), AddServer);
        return;
    }
    const std::optional<net::Address> address =
        approach.address.isServer ? checkKey(approach.address) : approach.address;
    if (!address) {
        return;
    }
    if (approach.locked && approach.code.empty()) {
        fail(because("That room has a code. Ask the host for it."), EnterCode);
        return;
    }
    net::JoinRequest joinRequest{
        .names = {}, .settings = _belongings.valid(), .code = approach.code};
    (approach.watches ? joinRequest.watcher : joinRequest.names.emplace_back()) = approach.name;
    _session.join(*address, joinRequest,
                  address->isServer ? server().toStdString() : approach.place);
}

void GameModel::order(const Approach& approach, const QString& gameId, const QVariantMap& settings,
                      bool queues) {
    _retry = [=, this] { order(approach, gameId, settings, queues); };
    std::optional<Prepared> room = prepare(gameId, 2, {}, settings);
    if (!room) {
        return;
    }
    connectTo(_servers.nameOf(approach.address), approach.address);
    if (const std::optional<net::Address> address = checkKey(approach.address)) {
        room->plan.quick = room->plan.startsWhenFull = queues;
        room->plan.code = approach.code;
        room->joinRequest.names = {approach.name};
        _session.order(*address, room->plan, room->joinRequest, server().toStdString());
    }
}

std::optional<net::Address> GameModel::checkKey(const net::Address& address) {
    const Result<net::Address> checked = _servers.withKey(address);
    if (!checked) {
        fail(checked.reason(), CheckKey);
        return std::nullopt;
    }
    return *checked;
}

void GameModel::redeem(const net::Ticket& ticket) {
    depart();
    const QString host = ticket.host.empty() ? ticket.address.text() : shownName(ticket.host);
    connectTo(ticket.address.isServer ? _servers.nameOf(ticket.address) : host, ticket.address);
    _oldTicket = ticket;
    _session.rejoin(ticket);
}

void GameModel::takeGoodbye(const net::Goodbye& goodbye) {
    Remedy remedy = _phase == Connecting ? TryAgain : NoRemedy;
    if (_oldTicket && _phase == Connecting) {
        _offer.takeRefusal(*_oldTicket, goodbye);
        remedy = goodbye.topic == net::Goodbye::unreached || _approach ? TryAgain : NoRemedy;
    } else if (_approach && goodbye.topic == net::Goodbye::code) {
        remedy = EnterCode;
    } else if (_approach && !_approach->watches && goodbye.topic == net::Goodbye::full) {
        remedy = Watch;
    } else if (goodbye.topic == net::Goodbye::serverFull) {
        remedy = TryLater;
    } else if (goodbye.topic == net::Goodbye::nameTaken) {
        remedy = OtherName;
    } else if (_approach && goodbye.topic == net::Goodbye::server) {
        _whereabouts.isServer = true;
        return fail(notARoom(), AddServer);
    } else if (_whereabouts.isServer && goodbye.topic == net::Goodbye::otherKey) {
        // What is to be checked is the key that the server has now.
        _whereabouts.key.clear();
        remedy = _servers.knows(_whereabouts) ? CheckKey : NoRemedy;
    } else if (goodbye.topic == net::Goodbye::otherKey) {
        remedy = NoRemedy;
    }
    fail(goodbye.reason, remedy);
}

std::optional<GameModel::Prepared> GameModel::prepare(const QString& gameId, int people,
                                                      const QStringList& bots,
                                                      const QVariantMap& settings) {
    depart();
    connectTo({});
    const auto refuse = [this](const Reason& reason) {
        fail(reason);
        return std::nullopt;
    };
    const Result<const Game*> game = findGame(catalog(), gameId.toStdString());
    if (!game) {
        return refuse(game.reason());
    }
    std::vector<Level> levels;
    for (const QString& bot : bots) {
        const Result<Level> level = parseLevel(bot.toStdString());
        if (!level) {
            return refuse(level.reason());
        }
        levels.push_back(*level);
    }
    Settings given = settingsFrom(settings);
    Settings own = net::takeSeatSettings(**game, given);
    if (const Result<Settings> checked = resolve((*game)->info().seatSettings(), own); !checked) {
        return refuse(checked.reason());
    }
    own.merge(_belongings.valid());
    Result<net::RoomPlan> plan = net::planRoom(**game, people, levels, given, botNames());
    if (!plan) {
        return refuse(plan.reason());
    }
    (*plan).seed = _seed;
    if (levels.size() > 1) {
        std::ranges::copy(shortBotNames(levels.size()), (*plan).botNames.begin());
    }
    return Prepared{*plan, {.names = {}, .settings = own}};
}

} // namespace conquer::gui
