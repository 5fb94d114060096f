#include "app/gui/room/rejoin_offer.h"

#include "app/gui/common/wording.h"
#include "net/core/wire/plain_text.h"

namespace conquer::gui {

RejoinOffer::RejoinOffer(RoomDirectory& directory, QObject* parent)
    : QObject(parent), _directory(directory) {
    _expiry.setSingleShot(true);
    _expiry.setInterval(std::chrono::seconds(1));
    connect(&_expiry, &QTimer::timeout, this, &RejoinOffer::look);
    connect(&directory, &RoomDirectory::ticketsChanged, this, &RejoinOffer::lookBesides);
}

void RejoinOffer::look() {
    lookBesides(std::nullopt);
}

void RejoinOffer::lookBesides(const std::optional<net::Ticket>& spent) {
    // The file of a ticket that has just been redeemed is not locked yet.
    const std::optional<net::Ticket> ticket = _directory.abandonedTicket();
    show(ticket == spent ? std::nullopt : ticket);
    if (_offered) {
        _expiry.start();
    }
}

void RejoinOffer::decline() {
    if (_offered) {
        _directory.discardTicket(*_offered);
    }
    show(std::nullopt);
}

QString RejoinOffer::host() const {
    return _offered ? shownName(_offered->host) : QString();
}

QString RejoinOffer::gameId() const {
    return _offered ? net::plainName(QString::fromStdString(_offered->game)) : QString();
}

QString RejoinOffer::key() const {
    return _offered ? _offered->address.roomId() : QString();
}

void RejoinOffer::show(const std::optional<net::Ticket>& ticket) {
    _expiry.stop();
    if (std::exchange(_offered, ticket) != ticket) {
        emit changed();
    }
}

} // namespace conquer::gui
