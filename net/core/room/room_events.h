// What a room announces to whoever runs it or keeps a log of it.
#pragma once

#include "net/core/room/room_state.h"

#include <QObject>

#include <chrono>

namespace conquer::net {

class RoomEvents : public QObject {
    Q_OBJECT

signals:
    /// The room has finished a piece of work, and its advert may be different.
    void changed();
    /// The room has closed because of an exception, its own or that of its only match.
    void faulted(const QString& what);

    // The rest come in the midst of the room's work, so their listeners must not change the room.
    /// To the slowest guest who has a seat.
    void roundTripMeasured(std::chrono::microseconds roundTrip);
    void welcomed(const conquer::net::GuestRecord& guest, const QString& origin, bool isBack);
    void refused(const QString& origin, const conquer::net::Goodbye& goodbye);
    void dismissed(const conquer::net::GuestRecord& guest, const conquer::Reason& why);
    /// With `dismissed`, if the guest was out of touch and has a match's result to be told.
    void resultUnheard(const conquer::net::GuestRecord& guest,
                       const conquer::net::Goodbye& goodbye);
    void requested();
    void matchStarted(int round, const conquer::GameInfo& game, const conquer::Table& table);
    void matchEnded(int round, const conquer::Table& table, const std::vector<int>& scores);
    /// One of several matches has thrown an exception, and the others go on.
    void matchFailed(int round, const QString& what);
};

} // namespace conquer::net
