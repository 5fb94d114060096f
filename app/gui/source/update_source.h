// Where a GameModel gets the room and the match that it shows, and where it sends what the player
// asks for. A live session, a replay and a script each provide one.
#pragma once

#include "app/client/player_session.h"
#include "app/gui/source/room_directory.h"

namespace conquer::gui {

class UpdateSource : public QObject {
    Q_OBJECT

public:
    virtual RoomDirectory& directory() = 0;
    /// For entering rooms. Null if this source cannot.
    virtual client::PlayerSession* player() { return nullptr; }

    /// Names the next request, which an update will answer.
    virtual Cause nextCause(Seat seat) { return {seat, 0}; }
    virtual void ask(Cause /*cause*/, const net::Command& /*command*/) {}
    virtual void gesture(Seat /*seat*/, const Value& /*action*/) {}
    /// No signal from the room that was left comes after this.
    virtual void leave() {}

    /// The tick that the match has reached by now, with its fraction, given the latest update.
    virtual double clock(const net::Update& latest) const { return latest.leadMoment(); }

signals:
    void entering(const conquer::client::Destination& destination);
    /// This device's own room can be reached at these. With none, it has gone to another host.
    void hosting(const QList<conquer::net::Address>& addresses);
    /// The player is in the room at this address, which is empty for this device's own.
    void admitted(const conquer::net::Address& address);
    /// The room's leader has yet to let the player in.
    void waiting();
    void updated(const conquer::net::Update& update);
    /// For a party's big screen.
    void tableUpdated(int table, const conquer::net::Update& update);
    void gestured(int seat, const conquer::Action& gesture);
    void roundTripMeasured(std::chrono::microseconds roundTrip);
    void failed(const conquer::client::Failure& failure);
};

} // namespace conquer::gui
