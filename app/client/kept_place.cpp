#include "app/client/kept_place.h"

#include "net/core/wire/goodbye_reasons.h"

namespace conquer::client {

KeptPlace::KeptPlace(PlayerSession& player, std::function<std::optional<net::Ticket>()> earlier)
    : _player(player) {
    player.setEarlierToken([this, earlier = std::move(earlier)](const net::Address& room) {
        const std::optional<net::Ticket> ticket =
            _ticket && _ticket->address.fits(room) ? _ticket : earlier();
        return ticket && ticket->address.fits(room) ? ticket->token : std::string();
    });
    connect(&player.network(), &net::Session::ticketIssued, this,
            [this](const net::Ticket& ticket) {
                _ticket = ticket;
                emit ticketChanged(ticket);
            });
    connect(&player, &PlayerSession::entering, this,
            [this] { _isComingBack = _isStranded = false; });
    connect(&player, &PlayerSession::updated, this, [this](const net::Update& update) {
        _isComingBack = false;
        _attemptsLeft = update.reconnecting > 0 ? _attemptsLeft : 0;
        _wasWatching = std::ranges::any_of(update.lobby.watchers, &net::Attendee::mine);
    });
    // Queued, so that everyone else has heard of the failure before the next attempt begins.
    connect(&player, &PlayerSession::failed, this, [this](const Failure& failure) {
        QMetaObject::invokeMethod(
            this, [this, failure] { takeFailure(failure); }, Qt::QueuedConnection);
    });
}

KeptPlace::~KeptPlace() {
    _player.setEarlierToken({});
}

void KeptPlace::wake() {
    // A network that has just come back may be slow to carry the first attempts.
    constexpr int attempts = 8;
    _attemptsLeft = attempts;
    if (_isStranded) {
        comeBack();
    }
}

void KeptPlace::takeFailure(const Failure& failure) {
    if (failure.reason == net::removedByLeader()) {
        // That token stays out. With a new one, the player can ask the leader to be let in again.
        _ticket.reset();
        emit ticketChanged(std::nullopt);
    } else if (failure.wasAway && _ticket) {
        comeBack();
    } else if (_isComingBack && failure.remedy == Remedy::Watch) {
        _player.joinToWatch();
    } else if (_isComingBack && failure.remedy == Remedy::TryAgain && _attemptsLeft > 0) {
        --_attemptsLeft;
        comeBack();
    } else {
        _isStranded = _isComingBack && failure.remedy == Remedy::TryAgain;
    }
}

void KeptPlace::comeBack() {
    net::JoinRequest request;
    (_wasWatching ? request.watcher : request.names.emplace_back()) = _ticket->name;
    _player.join({_ticket->address, _ticket->host}, request);
    _isComingBack = true;
}

} // namespace conquer::client
