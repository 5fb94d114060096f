// Runs a guest, and its room if this device hosts, on a thread of their own. The window and the
// terminal both play through it. Only values cross, by queued calls, so a stalled screen delays
// nobody else.
#pragma once

#include "net/discovery/sighting.h"
#include "net/room/room_plan.h"
#include "net/room/ticket.h"
#include "net/room/update.h"

#include <QObject>
#include <QThread>

namespace conquer::net {

class Visit;

class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(const Catalog& catalog, QObject* parent = nullptr);
    /// Leaves, and waits a moment for the others to hear of it.
    ~Session() override;

    /// Each of these first leaves the room that the session is in. `play` touches no network.
    void play(const RoomPlan& plan, const Party& party);
    /// See TcpListener::listen for the port.
    void host(const RoomPlan& plan, const Party& party, std::optional<quint16> port);
    /// Joins someone nearby who is waiting for the plan's game, or else waits with that plan.
    void match(const RoomPlan& plan, const Party& party);
    /// `place` names the host in messages, in place of its address.
    void join(const Address& address, const Party& party, const std::string& place = {});
    /// Has a server open a room by that plan, or with `plan.quick` joins its queue. The address may
    /// name the new room, which is otherwise called after the player.
    void order(const Address& server, const RoomPlan& plan, Party party,
               const std::string& place = {});
    void rejoin(const Ticket& ticket);
    /// No signal from the room that was left comes after this.
    void leave();

    /// Starts or stops `nearbyChanged`, whether or not the session is in a room.
    void setLooking(bool looking);
    /// The player's own servers. They are asked for their rooms only while the session is looking.
    void setServers(const QList<Address>& servers);
    /// Off at first. While it is on, rooms are also offered, looked for and rejoined by Bluetooth.
    /// `adapter` is the address of the one to use, or empty for any.
    void useBluetooth(bool on, const QString& adapter = {});
    /// Keeps the radio listening for nothing, so that `bluetoothTroubled` tells whether it works.
    void tryBluetooth(bool trying);

    /// Names the next request, which an Update will answer.
    Cause nextCause(Seat seat) { return {seat, ++_lastId}; }
    void ask(Cause cause, const Wish& wish);
    void gesture(Seat seat, const Value& action);

signals:
    /// When the room opens, and again if this device's addresses change. For a quick match,
    /// only once its group has gone to the lobby.
    void hosting(const QList<conquer::net::Address>& addresses);
    /// On getting into another device's room, and again if what it says changes.
    void ticketIssued(const conquer::net::Ticket& ticket);
    void updated(const conquer::net::Update& update);
    void gestured(int seat, const conquer::Action& gesture);
    void roundTripMeasured(std::chrono::microseconds roundTrip);
    void ended(const conquer::net::Goodbye& goodbye);
    /// All the rooms nearby and on servers, but the one that this session hosts.
    void nearbyChanged(const QList<conquer::net::Sighting>& rooms);
    /// While looking: the player's own servers, and those that announce themselves nearby.
    void serversChanged(const QList<conquer::net::ServerSighting>& servers);
    /// Why Bluetooth cannot be used just now, or nothing once it can be again.
    void bluetoothTroubled(const std::optional<conquer::Reason>& trouble);

private:
    /// Leaves, then runs `open` on the thread with a new visit.
    void begin(std::function<void(Visit&)> open);
    void withVisit(std::function<void(Visit&)> work);
    /// Emits on the caller's thread, unless the count has moved on by then.
    template <class... Values>
    void report(const int& count, int number, void (Session::*signal)(Values...),
                std::type_identity_t<Values>... values);

    const Catalog& _catalog;
    QThread _thread;
    /// Lives on the thread, and is the parent of every visit.
    QObject* _base;
    /// Touched only on the thread.
    struct Inside;
    const std::unique_ptr<Inside> _inside;
    /// Touched only by the caller's thread.
    int _visits = 0;
    int _looks = 0;
    int _lastId = 0;
};

} // namespace conquer::net
