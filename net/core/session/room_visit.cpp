#include "net/core/session/room_visit.h"

#include "net/core/link/local_link.h"
#include "net/core/wire/plain_text.h"

namespace conquer::net {

RoomVisit::RoomVisit(const Catalog& catalog, Executor& executor, Transports transports, Tally tally,
                     QObject* parent)
    : QObject(parent), _catalog(catalog), _executor(executor), _transports(std::move(transports)),
      _earlierTally(std::move(tally)) {}

void RoomVisit::play(const RoomPlan& plan, const JoinRequest& joinRequest) {
    resume({plan, joinRequest, nullptr});
}

void RoomVisit::resume(const SavedGame& saved) {
    _localPlayers = saved.joinRequest;
    openRoom(saved.plan, Reach::Local, saved.matchesPlayed);
    _room->resumeFrom(saved.match);
    enterOwnRoom(saved.joinRequest);
}

void RoomVisit::host(const RoomPlan& plan, const JoinRequest& joinRequest,
                     std::optional<quint16> port) {
    openRoom(plan, Reach::Open);
    if (listen(port)) {
        announceAddresses();
        enterOwnRoom(joinRequest);
    }
}

void RoomVisit::match(RoomPlan plan, const JoinRequest& joinRequest) {
    plan.quick = plan.startsWhenFull = true;
    openRoom(plan, Reach::Open);
    if (!listen(std::nullopt)) {
        return;
    }
    enterOwnRoom(joinRequest);
    _matchmaker.emplace(_catalog, _transports, *_room, key(), joinRequest, this,
                        [this](Guest* guest, std::shared_ptr<Dialer> dialer, const Update& update) {
                            _guest->disconnect(this);
                            _room->events().disconnect(this);
                            closeRoom();
                            _guest->leave();
                            _dialer = std::move(dialer);
                            follow(guest);
                            take(update);
                        });
}

void RoomVisit::join(const Address& address, JoinRequest joinRequest, const std::string& hostName) {
    joinRequest.room = address.room.toStdString();
    // Without a key, anyone who answered would be given it.
    joinRequest.pass = address.key.isEmpty() ? std::string() : address.pass.toStdString();
    _awaitsName = joinRequest.order && !joinRequest.order->quick;
    _dialer = std::make_shared<Dialer>(_catalog, _transports, address, !joinRequest.token.empty());
    follow(new Guest(
        _catalog, [dialer = _dialer] { return dialer->dial(); }, joinRequest,
        {hostName, address.isServer}, this));
}

void RoomVisit::openRoom(const RoomPlan& plan, Reach reach, int matchesPlayed) {
    RoomState state(plan, reach);
    state.matchesStarted = matchesPlayed;
    state.tally.groups = _earlierTally.groups;
    _room = new Room(_catalog, _executor, std::move(state), this);
    connect(&_room->events(), &RoomEvents::roundTripMeasured, this, &RoomVisit::roundTripMeasured);
}

void RoomVisit::enterOwnRoom(const JoinRequest& joinRequest) {
    const auto dial = [this] {
        LinkPair link = makeLocalLink();
        _room->admit(std::move(link.host));
        return std::move(link.guest);
    };
    follow(new Guest(_catalog, dial, joinRequest, {"This device"}, this));
}

bool RoomVisit::listen(std::optional<quint16> port) {
    const Refusal failure = _listener.emplace(*_room).open(_transports, port);
    if (failure) {
        emit ended({*failure});
    }
    return !failure;
}

void RoomVisit::announceAddresses() {
    const auto announce = [this] {
        if (const QList<Address> addresses = _listener->addresses(); !addresses.isEmpty()) {
            emit hosting(addresses);
        }
    };
    connect(&*_listener, &RoomListener::addressesChanged, this, announce);
    announce();
}

void RoomVisit::follow(Guest* guest) {
    _guest = guest;
    connect(guest, &Guest::updated, this, &RoomVisit::take);
    connect(guest, &Guest::tableUpdated, this, &RoomVisit::tableUpdated);
    connect(guest, &Guest::waiting, this, &RoomVisit::waiting);
    connect(guest, &Guest::gestured, this, &RoomVisit::gestured);
    connect(guest, &Guest::roundTripMeasured, this, &RoomVisit::roundTripMeasured);
    connect(guest, &Guest::ended, this, [this](const Goodbye& goodbye) {
        if (_dialer) {
            _dialer->stopLooking();
        }
        if (_dialer && _dialer->wasReached()) {
            emit hostWasReached(_dialer->address());
        }
        emit ended(goodbye);
    });
}

void RoomVisit::take(const Update& update) {
    if (_dialer) {
        issueTicket(update);
    }
    // A quick match's room becomes one to invite people to when its group goes to the lobby.
    if (_matchmaker && _listener && update.lobby.phase == Phase::Gathering && !update.lobby.quick) {
        _matchmaker.reset();
        announceAddresses();
    }
    const bool hasChanged = update.isFresh || !update.events.empty();
    if (std::shared_ptr<const SavedGame> saved = hasChanged ? save() : nullptr) {
        Update withSave = update;
        withSave.save = std::move(saved);
        emit updated(withSave);
    } else {
        emit updated(update);
    }
}

void RoomVisit::issueTicket(const Update& update) {
    const Attendee* leader = update.lobby.leader();
    const Attendee* me = update.lobby.me();
    Address address = _dialer->address();
    if (address.isServer) {
        address.room = plainName(QString::fromStdString(update.lobby.room));
    }
    if (std::exchange(_awaitsName, false)) {
        emit hosting({address.withPage(update.lobby.page)});
    }
    const Ticket ticket{address, _guest->token(),
                        update.lobby.party ? std::string(partyId) : update.lobby.game,
                        leader ? leader->name : "", me ? me->name : ""};
    if (std::exchange(_ticket, ticket) != ticket) {
        emit ticketIssued(ticket);
    }
}

std::shared_ptr<const SavedGame> RoomVisit::save() const {
    const Match* match = _localPlayers ? _room->matchUnderWay() : nullptr;
    if (!match || _room->state().plan.manualClock) {
        return nullptr;
    }
    return std::make_shared<const SavedGame>(SavedGame{_room->state().plan, *_localPlayers,
                                                       std::make_shared<State>(match->state()),
                                                       _room->state().matchesStarted - 1});
}

void RoomVisit::closeRoom() {
    _listener.reset();
    if (_room) {
        _room->closeAsHostLeaves();
    }
}

void RoomVisit::end() {
    _matchmaker.reset();
    if (_dialer) {
        _dialer->stopLooking();
    }
    closeRoom();
    if (_guest) {
        _guest->leave();
    }
    const auto deleteWhenQuiet = [this] {
        if (!findChild<Channel*>()) {
            deleteLater();
        }
    };
    for (const Channel* channel : findChildren<Channel*>()) {
        connect(channel, &QObject::destroyed, this, deleteWhenQuiet, Qt::QueuedConnection);
    }
    deleteWhenQuiet();
}

} // namespace conquer::net
