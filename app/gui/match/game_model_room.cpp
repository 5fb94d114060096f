// GameModel: following a room, and leaving it. The match itself is in game_model_match.cpp.
#include "app/gui/common/runtime.h"
#include "app/gui/match/game_model.h"
#include "app/gui/match/wording.h"
#include "engine/catalog.h"

#include <algorithm>

namespace conquer::gui {

using namespace std::chrono_literals;

GameModel::GameModel(QObject* parent)
    : QObject(parent),
      _session(catalog(), Runtime::current().executor(), Runtime::current().transports()) {
    connect(&_session, &net::Session::updated, this, &GameModel::updated);
    connect(&_session, &net::Session::updated, this, &GameModel::take);
    connect(&_session, &net::Session::hosting, this, &GameModel::takeAddresses);
    connect(&_session, &net::Session::roundTripMeasured, this, &GameModel::takeRoundTrip);
    connect(&_session, &net::Session::gestured, this, &GameModel::gestured);
    connect(&_session, &net::Session::ended, this, &GameModel::takeGoodbye);
    connect(&_session, &net::Session::ticketIssued, &_offer, &RejoinOffer::keep);
    connect(&_session, &net::Session::ticketIssued, this, &GameModel::takeTicket);
    connect(&_nearby, &NearbyModel::lookingChanged, this, [this] {
        if (_nearby.isLooking()) {
            _servers.refresh();
        }
    });
    connect(&_belongings, &Belongings::chosen, this,
            [this](const QString& key, const QString& value) {
                if (_phase != Idle && _phase != Failed && !_problem && !isReplay()) {
                    _lobby.choose(key, value);
                }
            });
    _ticker.setInterval(100ms);
    connect(&_ticker, &QTimer::timeout, this, &GameModel::passTime);
}

void GameModel::leave() {
    depart();
    setPhase(Idle);
}

void GameModel::depart() {
    _session.leave();
    _offer.leave();
    _lobby.close();
    emit departed();
}

QString GameModel::problem() const {
    return _problem ? say(*_problem) : QString();
}

QString GameModel::server() const {
    return _whereabouts.isServer ? _servers.nameOf(_whereabouts) : QString();
}

QString GameModel::serverInvite() const {
    return _whereabouts.isServer ? _whereabouts.server().invite() : QString();
}

void GameModel::connectTo(const QString& destination, const net::Address& whereabouts) {
    // The last match stays as it was, for any screen that is still fading out.
    _update.lobby.round = 0;
    _update.reconnecting = 0;
    _isTrial = false;
    _problem.reset();
    _approach.reset();
    _oldTicket.reset();
    _addresses.clear();
    _invite.clear();
    _destination = destination;
    _whereabouts = whereabouts;
    takeRoundTrip({});
    emit roomChanged();
    setPhase(Connecting);
}

void GameModel::take(const net::Update& update) {
    const bool couldAct = canAct();
    const net::Update last = std::exchange(_update, update);
    const net::Lobby& before = last.lobby;
    const bool arrives = _phase == Connecting;
    if (last.game != update.game) {
        _prediction.reset();
    }
    _lobby.show(update);
    _scorebook.take(update);
    if (update.state) {
        takeMatch(update, before.round != update.lobby.round);
    }
    takeAnswers(update.answers);
    if (before != update.lobby || last.reconnecting != update.reconnecting || arrives) {
        emit roomChanged();
    }
    if (arrives) {
        emit connected();
    }
    // A dead board can end a rematch as it begins, so a new round may go from over to over.
    const bool ends = update.lobby.phase == net::Phase::Over &&
                      (_phase != Over || before.round != update.lobby.round);
    setPhase(static_cast<Phase>(Gathering + static_cast<int>(update.lobby.phase)));
    if (before.countdown != countdown()) {
        emit countdownChanged();
    }
    if (ends) {
        emit gameOver();
    }
    if (canAct() && !couldAct) {
        emit resumed();
    }
    if (arrives) {
        _lobby.tell({}, update);
    } else {
        _lobby.tell(last, update);
    }
}

void GameModel::takeAddresses(const QList<net::Address>& addresses) {
    _addresses.clear();
    _invite = addresses.isEmpty() ? QString() : addresses.front().invite();
    for (const net::Address& address : addresses) {
        _addresses.append(address.text());
    }
    emit roomChanged();
}

void GameModel::takeTicket(const net::Ticket& ticket) {
    _whereabouts = ticket.address;
    if (_whereabouts.isServer && _phase == Connecting) {
        _servers.remember(_whereabouts);
    }
    // Anyone in a server's room can invite others to it. A queue's match has no name, and no
    // invite.
    if (!_whereabouts.room.isEmpty()) {
        takeAddresses({_whereabouts});
    } else {
        emit roomChanged();
    }
}

void GameModel::takeRoundTrip(std::chrono::microseconds roundTrip) {
    const int latency = roundTrip > 0us ? static_cast<int>((roundTrip + 999us) / 1ms) : -1;
    if (std::exchange(_latency, latency) != latency) {
        emit latencyChanged();
    }
}

void GameModel::fail(const Reason& reason, Remedy remedy) {
    _problem = reason;
    _remedy = remedy;
    _update.reconnecting = 0;
    {
        // While a result is on the screen, whoever keeps the match has not left it yet.
        const QSignalBlocker stays(_phase == Over ? this : nullptr);
        depart();
    }
    takeRoundTrip({});
    emit roomChanged();
    // A result that is already on the screen is worth more than the news that the room has gone.
    if (_phase != Over) {
        setPhase(Failed);
    }
}

void GameModel::setPhase(Phase phase) {
    const bool changes = std::exchange(_phase, phase) != phase;
    if (phase != Playing || !_update.isRunning()) {
        _ticker.stop();
    } else if (!_ticker.isActive()) {
        _ticker.start();
    }
    if (changes) {
        emit phaseChanged();
    }
}

QStringList GameModel::namesOf(bool mine, bool ready) const {
    QStringList names;
    for (const net::Attendee& attendee : _update.lobby.attendees) {
        if (!attendee.bot && attendee.mine == mine && attendee.ready == ready) {
            names.append(shownName(attendee.name));
        }
    }
    return names;
}

} // namespace conquer::gui
