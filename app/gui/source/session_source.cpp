#include "app/gui/source/session_source.h"

#include "engine/catalog.h"

namespace conquer::gui {

SessionSource::SessionSource(Executor& executor, std::vector<net::TransportFactory> transports)
    : _player(catalog(), executor, std::move(transports)) {
    connect(&_player, &client::PlayerSession::entering, this, &UpdateSource::entering);
    connect(&_player, &client::PlayerSession::updated, this, &SessionSource::take);
    connect(&_player, &client::PlayerSession::failed, this, &UpdateSource::failed);
    const net::Session* network = &_player.network();
    connect(network, &net::Session::hosting, this, &UpdateSource::hosting);
    connect(network, &net::Session::waiting, this, &UpdateSource::waiting);
    connect(network, &net::Session::tableUpdated, this, &UpdateSource::tableUpdated);
    connect(network, &net::Session::gestured, this, &UpdateSource::gestured);
    connect(network, &net::Session::roundTripMeasured, this, &UpdateSource::roundTripMeasured);
    connect(network, &net::Session::ticketIssued, this, [this](const net::Ticket& ticket) {
        emit admitted(ticket.hosts ? net::Address() : ticket.address);
    });
    connect(network, &net::Session::moved, this,
            [this](const QList<net::Address>& addresses, bool isHere) {
                emit hosting(isHere ? addresses : QList<net::Address>());
            });
}

void SessionSource::ask(Cause cause, const net::Command& command) {
    _player.network().ask(cause, command);
}

void SessionSource::gesture(Seat seat, const Value& action) {
    _player.network().gesture(seat, action);
}

} // namespace conquer::gui
