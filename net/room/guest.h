// A player's side: it joins a room over any link, and keeps a checked copy of what it may see.
#pragma once

#include "net/link/channel.h"
#include "net/room/room_plan.h"
#include "net/room/update.h"

namespace conquer::net {

class Guest : public QObject {
    Q_OBJECT

public:
    /// `place` names the host in messages to the player.
    Guest(const Catalog& catalog, std::unique_ptr<Link> link, const Party& party, std::string place,
          QObject* parent = nullptr);

    void ask(Cause cause, const Wish& wish);
    void gesture(Seat seat, const Value& action);
    void leave();

signals:
    void updated(const conquer::net::Update& update);
    void gestured(int seat, const conquer::Action& gesture);
    void roundTripMeasured(std::chrono::microseconds roundTrip);
    /// The copy differed from the host's, and a snapshot has been asked for.
    void drifted();
    /// The last signal, unless the guest has left.
    void ended(const conquer::Reason& reason);

private:
    void take(const Message& message);
    void takeNews(const News& news);
    /// Gives the reason if this app cannot play the room's game.
    std::optional<Reason> takeLobby(const Lobby& lobby);
    void takeMatch(const News& news);
    void end(const Reason& reason);
    Reason explain(Fault fault, const std::string& detail) const;

    const Catalog& _catalog;
    const std::string _place;
    /// Null once the guest has left or ended.
    Channel* _channel;
    Update _update;
    bool _awaitsSnapshot = false;
};

} // namespace conquer::net
