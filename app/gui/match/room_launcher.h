// The ways into a room that QML asks a GameModel for, each turned into a call on a PlayerSession.
// GameModel says what each does.
#pragma once

#include "app/client/player_session.h"
#include "app/gui/match/room_setup.h"
#include "app/gui/room/nearby_model.h"
#include "app/gui/room/rejoin_offer.h"
#include "app/gui/room/server_list.h"

namespace conquer::gui {

class RoomLauncher {
public:
    /// Without a player, as in a replay, every call does nothing. The lists hold what was chosen.
    RoomLauncher(client::PlayerSession* player, const NearbyModel& nearby,
                 const ServerList& servers, const RejoinOffer& offer)
        : _player(player), _nearby(nearby), _servers(servers), _offer(offer) {}

    void play(const QString& gameId, const QStringList& names, const QStringList& bots,
              const QVariantMap& settings);
    void host(const QString& gameId, const QString& name, int friends, const QStringList& bots,
              const QVariantMap& settings, int port, const QString& code);
    void openLobby(const QString& gameId, const QString& name, const QVariantMap& settings,
                   int port);
    void quickMatch(const QString& gameId, const QString& name, const QVariantMap& settings);
    void queue(const QString& gameId, const QString& name, const QVariantMap& settings);
    void openRoom(const QString& gameId, const QString& name, const QVariantMap& settings);
    void join(const QString& address, const QString& name, const QString& code, bool watches);
    void joinNearby(const QString& name);
    void rejoin();
    void enterCode(const QString& code);
    void watchInstead();
    void retry();

private:
    /// Gives nothing, and has the player fail with the reason, if the room cannot be had.
    std::optional<RoomSetup> setUp(const QString& gameId, const QStringList& names, int others,
                                   const QStringList& bots, const QVariantMap& settings);
    void joinRoom(client::Destination room, const QString& name, const QString& code, bool watches);
    client::Destination withServerName(client::Destination destination) const;

    client::PlayerSession* const _player;
    const NearbyModel& _nearby;
    const ServerList& _servers;
    const RejoinOffer& _offer;
};

} // namespace conquer::gui
