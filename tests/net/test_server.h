// A server in virtual time, with people who call on it and who read its list.
#pragma once

#include "engine/catalog.h"
#include "net/core/transport/server_listing.h"
#include "net/server/server_monitor.h"
#include "tests/net/visitor.h"
#include "tests/support/air_transport.h"

#include <QJsonDocument>

#include <list>

namespace conquer::test {

struct ServerGuest {
    ServerGuest(net::Server& server, const Catalog& games, const net::KeyPair& identity,
                const net::JoinRequest& joinRequest, const QString& origin)
        : air([&server](std::unique_ptr<net::Link> link) { server.admit(std::move(link)); },
              identity),
          visitor(
              [this, origin] {
                  air.origin = origin;
                  return air.dial();
              },
              joinRequest, games) {}

    Visitor* operator->() { return &visitor; }
    bool isWaiting() const { return visitor.ending.empty() && visitor.last.lobby.quick; }
    Words players() const {
        Words names;
        if (visitor.reaches(net::Phase::Playing)) {
            for (const Player& player : visitor.table().players) {
                names.push_back(player.name);
            }
        }
        return names;
    }

    Air air;
    Visitor visitor;
};

struct TestServer {
    explicit TestServer(net::ServerLimits limits = {}, Catalog offered = catalog())
        : games(std::move(offered)), server(games, inlineExecutor(), "Club", identity, limits) {
        QObject::connect(&monitor, &net::ServerMonitor::noted,
                         [this](const QString& type, const QJsonObject& facts) {
                             types.append(type);
                             log += QJsonDocument(facts).toJson();
                         });
        QObject::connect(&server, &net::Server::drained, [this] { isDrained = true; });
    }

    /// Returns once the server has let them in or sent them away, and has paired whom it can.
    ServerGuest& come(const net::JoinRequest& joinRequest, const QString& origin = "192.0.2.2") {
        ServerGuest& caller = callers.emplace_back(server, games, identity, joinRequest, origin);
        time.passUntil([&] { return caller->last.game || !caller->ending.empty(); });
        time.pass(std::chrono::milliseconds(50));
        return caller;
    }
    net::Order orderOf(const std::string& game, bool quick) const {
        const bool counts = (*findGame(games, game))->info().realTime;
        return {.game = game,
                .quick = quick,
                .settings = net::choicesFrom(settingsOf(counts ? "countdown=0" : "")),
                .startsWhenFull = true};
    }
    ServerGuest& queue(const std::string& name, const std::string& game = "tictactoe") {
        return come({.names = {name}, .order = orderOf(game, true)});
    }
    ServerGuest& open(const std::string& name, const std::string& room = "",
                      const std::string& code = "", const std::string& game = "tictactoe") {
        return come({.names = {name}, .code = code, .room = room, .order = orderOf(game, false)});
    }
    ServerGuest& join(const std::string& name, const std::string& room,
                      const std::string& code = "") {
        return come({.names = {name}, .code = code, .room = room});
    }

    FastForward time;
    Catalog games;
    net::KeyPair identity = net::KeyPair::generate();
    QStringList types;
    QByteArray log;
    bool isDrained = false;
    net::Server server;
    net::ServerMonitor monitor{server};
    std::list<ServerGuest> callers;
};

struct ListingReader {
    explicit ListingReader(TestServer& service)
        : air([&service](
                  std::unique_ptr<net::Link> link) { service.server.admit(std::move(link)); },
              service.identity),
          listing(service.games, {&transport}, {"club"}, [] {}) {}

    Words rooms() const {
        Words names;
        for (const net::FoundRoom& room : listing.rooms()) {
            names.push_back(room.advert.room + (room.advert.locked ? " locked" : "") +
                            (room.advert.playing ? " playing" : ""));
        }
        return names;
    }
    bool sees(const Words& names) const {
        return until([&] { return listing.server().isReached && rooms() == names; });
    }

    Air air;
    AirTransport transport{air};
    net::ServerListing listing;
};

} // namespace conquer::test
