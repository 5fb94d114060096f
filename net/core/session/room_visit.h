// One stay in one room: a guest, and the room itself if this device hosts it.
#pragma once

#include "net/core/guest/ticket.h"
#include "net/core/session/matchmaker.h"
#include "net/core/session/room_listener.h"

namespace conquer::net {

class RoomVisit : public QObject {
    Q_OBJECT

public:
    /// The transports must outlast this. A room that it opens counts on from `tally`.
    RoomVisit(const Catalog& catalog, Executor& executor, Transports transports, Tally tally,
              QObject* parent);

    /// One of these, once. Session says what each does.
    void play(const RoomPlan& plan, const JoinRequest& joinRequest);
    void resume(const SavedGame& saved);
    void host(const RoomPlan& plan, const JoinRequest& joinRequest, std::optional<quint16> port);
    void match(RoomPlan plan, const JoinRequest& joinRequest);
    void join(const Address& address, JoinRequest joinRequest, const std::string& hostName);

    /// Null if there is none.
    Guest* guest() const { return _guest; }
    /// Empty unless this device hosts.
    QByteArray key() const { return _listener ? _listener->key() : QByteArray(); }
    /// With the wins in this device's room, if it has opened one.
    const Tally& tally() const { return _room ? _room->state().tally : _earlierTally; }
    /// The visit deletes itself when its last goodbye has been heard.
    void end();

signals:
    void hosting(const QList<conquer::net::Address>& addresses);
    void ticketIssued(const conquer::net::Ticket& ticket);
    void waiting(const conquer::Reason& sentence);
    void updated(const conquer::net::Update& update);
    void tableUpdated(int table, const conquer::net::Update& update);
    void gestured(int seat, const conquer::Action& gesture);
    void roundTripMeasured(std::chrono::microseconds roundTrip);
    void hostWasReached(const conquer::net::Address& address);
    void ended(const conquer::net::Goodbye& goodbye);

private:
    void openRoom(const RoomPlan& plan, Reach reach, int matchesPlayed = 0);
    void enterOwnRoom(const JoinRequest& joinRequest);
    /// Tells whether it could.
    bool listen(std::optional<quint16> port);
    /// Emits `hosting` now, and whenever the addresses change.
    void announceAddresses();
    void follow(Guest* guest);
    void take(const Update& update);
    void issueTicket(const Update& update);
    /// Null unless a local match is under way by the real clock.
    std::shared_ptr<const SavedGame> save() const;
    void closeRoom();

    const Catalog& _catalog;
    Executor& _executor;
    const Transports _transports;
    const Tally _earlierTally;
    Room* _room = nullptr;
    std::optional<RoomListener> _listener;
    std::optional<Matchmaker> _matchmaker;
    Guest* _guest = nullptr;
    /// Set in another device's room.
    std::shared_ptr<Dialer> _dialer;
    Ticket _ticket;
    /// This device has ordered the room from a server, and has yet to be told its name.
    bool _awaitsName = false;
    /// Set in a local room.
    std::optional<JoinRequest> _localPlayers;
};

} // namespace conquer::net
