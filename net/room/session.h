// Runs a guest, and its room if this device hosts, on a thread of their own. The window and the
// terminal both play through it. Only values cross, by queued calls, so a stalled screen delays
// nobody else.
#pragma once

#include "net/link/address.h"
#include "net/room/room_plan.h"
#include "net/room/update.h"

#include <QObject>
#include <QThread>

namespace conquer::net {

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
    void join(const Address& address, const Party& party);
    /// No signal from the room that was left comes after this.
    void leave();

    /// Names the next request, which an Update will answer.
    Cause nextCause(Seat seat) { return {seat, ++_lastId}; }
    void ask(Cause cause, const Wish& wish);
    void gesture(Seat seat, const Value& action);

signals:
    void hosting(const QList<conquer::net::Address>& addresses);
    void updated(const conquer::net::Update& update);
    void gestured(int seat, const conquer::Action& gesture);
    void roundTripMeasured(std::chrono::microseconds roundTrip);
    void ended(const conquer::Reason& reason);

private:
    class Visit;

    /// Leaves, then runs `open` on the thread with a new visit.
    void begin(std::function<void(Visit&)> open);
    void withVisit(std::function<void(Visit&)> work);

    const Catalog& _catalog;
    QThread _thread;
    /// Lives on the thread, and is the parent of every visit.
    QObject* _base;
    /// Touched only on the thread.
    Visit* _visit = nullptr;
    /// Touched only by the caller's thread.
    int _visits = 0;
    int _lastId = 0;
};

} // namespace conquer::net
