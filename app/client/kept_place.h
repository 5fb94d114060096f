// Keeps a player in a room for as long as the room lasts, on a device that is often out of touch or
// restarted, as a phone's browser is. The room still gives up a seat in a match at the usual time.
#pragma once

#include "app/client/player_session.h"

namespace conquer::client {

class KeptPlace : public QObject {
    Q_OBJECT

public:
    /// `earlier` is the last one that `ticketChanged` gave, in this run of the app or another. It
    /// is asked for at each join, since a copy that is still running may have a newer one.
    KeptPlace(PlayerSession& player, std::function<std::optional<net::Ticket>()> earlier);
    ~KeptPlace() override;

    /// The device may be in touch again. If coming back fails, it now tries a few more times.
    void wake();

signals:
    void ticketChanged(const std::optional<conquer::net::Ticket>& ticket);

private:
    void takeFailure(const Failure& failure);
    void comeBack();

    PlayerSession& _player;
    /// Of the room that this copy was last in.
    std::optional<net::Ticket> _ticket;
    bool _wasWatching = false;
    bool _isComingBack = false;
    int _attemptsLeft = 0;
    bool _isStranded = false;
};

} // namespace conquer::client
