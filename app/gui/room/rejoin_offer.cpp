#include "app/gui/room/rejoin_offer.h"

#include "app/gui/match/wording.h"

namespace conquer::gui {

RejoinOffer::RejoinOffer(QObject* parent) : QObject(parent) {
    _expiry.setSingleShot(true);
    _expiry.setInterval(std::chrono::seconds(1));
    connect(&_expiry, &QTimer::timeout, this, &RejoinOffer::look);
}

void RejoinOffer::look() {
    if (!_tickets) {
        return;
    }
    const QList<net::Ticket> tickets = _tickets->abandoned();
    show(tickets.isEmpty() ? std::nullopt : std::optional(tickets.front()));
    if (_offered) {
        _expiry.start();
    }
}

void RejoinOffer::decline() {
    if (_tickets && _offered) {
        _tickets->discard(*_offered);
    }
    show(std::nullopt);
}

QString RejoinOffer::host() const {
    return _offered ? shownName(_offered->host) : QString();
}

QString RejoinOffer::gameId() const {
    return _offered ? shownName(_offered->game) : QString();
}

QString RejoinOffer::key() const {
    return _offered ? _offered->address.roomId() : QString();
}

std::optional<net::Ticket> RejoinOffer::ticketFor(const Approach& approach) const {
    if (!_tickets || !_offered) {
        return std::nullopt;
    }
    // A row of the nearby list says that it rejoins. Elsewhere, another name is another person.
    const bool saysSo = !approach.place.empty() && _offered->address.fits(approach.address);
    return saysSo ? _offered : _tickets->find(approach.address, approach.name);
}

void RejoinOffer::show(const std::optional<net::Ticket>& ticket) {
    _expiry.stop();
    if (std::exchange(_offered, ticket) != ticket) {
        emit changed();
    }
}

void RejoinOffer::keep(const net::Ticket& ticket) {
    if (_offered && _offered->token == ticket.token) {
        show(std::nullopt);
    }
    if (_tickets) {
        _tickets->keep(ticket);
    }
}

void RejoinOffer::leave() {
    if (_tickets) {
        _tickets->discard();
    }
}

void RejoinOffer::takeRefusal(const net::Ticket& ticket, const net::Goodbye& goodbye) {
    if (_tickets && goodbye.topic != net::Goodbye::unreached) {
        _tickets->discard(ticket);
        look();
    }
}

} // namespace conquer::gui
