// A room's guests and its time. What guests can ask for is in requests.cpp.
#include "net/room/room.h"

#include "net/room/thinker.h"

namespace conquer::net {

Room::Room(RoomPlan plan, Reach reach, QObject* parent)
    : QObject(parent), _plan(std::move(plan)), _game(*_plan.game), _reach(reach), _roster(_plan) {
    _alarm.setSingleShot(true);
    _alarm.setTimerType(Qt::PreciseTimer);
    connect(&_alarm, &QTimer::timeout, this, [this] {
        catchUp();
        conclude();
    });
}

void Room::admit(std::unique_ptr<Link> link) {
    if (_roster.size() >= maxConnections) {
        return;
    }
    auto* channel = new Channel(std::move(link), this);
    Member* member = &_roster.add(channel);
    // A dismissed member's channel is finished, and signals nothing more.
    connect(channel, &Channel::received, this, [this, member](const Message& message) {
        catchUp();
        try {
            take(*member, message);
        } catch (const Malformed& fault) {
            dismiss(*member, Presence::Disconnected,
                    because("The host could not read a message from this app (%1).", fault.what()));
        }
        conclude();
    });
    connect(channel, &Channel::failed, this, [this, member] {
        catchUp();
        dismiss(*member, Presence::Disconnected, std::nullopt);
        conclude();
    });
    connect(channel, &Channel::roundTripMeasured, this,
            [this, member](std::chrono::microseconds roundTrip) {
                member->roundTrip = roundTrip;
                emit roundTripMeasured(_roster.slowestRoundTrip());
            });
    QTimer::singleShot(silenceLimit, channel, [this, channel] {
        const auto late = std::find_if(_roster.begin(), _roster.end(), [&](const Member& held) {
            return held.channel == channel && !held.admitted && channel->isRemote();
        });
        if (late != _roster.end()) {
            dismiss(*late, Presence::Disconnected, std::nullopt);
        }
    });
}

void Room::close(const Reason& reason) {
    _referee.reset();
    _alarm.stop();
    while (_roster.size() > 0) {
        dismiss(*_roster.begin(), Presence::Left, reason);
    }
}

void Room::take(Member& member, const Message& message) {
    require(member.admitted != std::holds_alternative<Hello>(message), "hello comes first, once");
    std::visit(Overloaded{
                   [&](const Hello& hello) { greet(member, hello); },
                   [&](const Request& request) { answer(member, request); },
                   [&](const Gesture& gesture) {
                       const Action action = _game.readAction(gesture.action);
                       require(_game.delivery(action) == Delivery::Gesture, "not a gesture");
                       relay(member, gesture.seat, action);
                   },
                   [&](const Resync&) {
                       if (member.following) {
                           member.tellAll(_referee->match());
                       }
                   },
                   [&](const Goodbye&) { dismiss(member, Presence::Left, std::nullopt); },
                   [](const News&) { throw Malformed("only a host sends news"); },
               },
               message);
}

void Room::greet(Member& member, const Hello& hello) {
    Result<std::vector<Entrant>> entrants = _roster.vet(member, hello);
    if (const Verdict refusal = entrants ? seat(member, std::move(*entrants)) : entrants.reason()) {
        dismiss(member, Presence::Left, refusal);
    }
}

Room::Verdict Room::seat(Member& member, std::vector<Entrant> entrants) {
    const bool underWay = phase() == Phase::Countdown || phase() == Phase::Playing;
    const int people = _roster.people() + static_cast<int>(entrants.size());
    const int room = _game.info().allowsLateJoin
                         ? _game.info().maxSeats - static_cast<int>(_plan.bots.size())
                         : _plan.people;
    if (!entrants.empty() && people > room) {
        return because("That game is full.");
    }
    if (underWay && !entrants.empty()) {
        if (!_game.info().allowsLateJoin) {
            return because("That game has already begun. Try again when it is over.");
        }
        const Result<Seat> seat = _referee->match().join(entrants.front().name);
        if (!seat) {
            return seat.reason();
        }
        member.seats = {*seat};
    }
    _roster.admit(member, std::move(entrants));
    if (underWay) {
        member.following = true;
        member.ready = false;
        member.tellAll(_referee->match());
    }
    return std::nullopt;
}

void Room::dismiss(Member& member, Presence how, const std::optional<Reason>& goodbye) {
    const std::vector<Seat> seats = member.seats;
    member.channel->finish(goodbye);
    _roster.remove(member);
    emit roundTripMeasured(_roster.slowestRoundTrip());
    for (const Seat seat : _referee ? seats : std::vector<Seat>{}) {
        _referee->withdraw(seat);
        _referee->match().leave(seat, how);
    }
}

Phase Room::phase() const {
    if (!_referee) {
        return Phase::Gathering;
    }
    if (_referee->match().table().ending) {
        return Phase::Over;
    }
    return _now < 0 ? Phase::Countdown : Phase::Playing;
}

Lobby Room::lobbyFor(const Member& member) const {
    const Phase seen = member.following ? phase() : Phase::Gathering;
    return {.game = _game.info().id,
            .rulesVersion = _game.info().rulesVersion,
            .phase = seen,
            .round = member.following ? _round : 0,
            .attendees = _roster.attendeesFor(member),
            .vacancies = _roster.vacancies(_round > 0),
            .seats = member.seats,
            .countdown =
                seen == Phase::Countdown ? (ticksPerSecond - 1 - _now) / ticksPerSecond : 0,
            .paused = _paused && seen != Phase::Over,
            .local = _reach == Reach::Local,
            .manualClock = _plan.manualClock};
}

void Room::start() {
    const Setup setup = _roster.seatAll(_round);
    Referee::Hooks hooks;
    hooks.logged = [this](const State& before, const Entry& entry) {
        for (Member& member : _roster) {
            if (member.following) {
                member.tell(_game, before, entry);
            }
        }
    };
    hooks.ruled = [this](Cause cause, const Verdict& refusal) {
        if (Member* member = _roster.holder(cause.seat)) {
            member->tell(Answer{cause.id, refusal});
        }
    };
    if (!_plan.manualClock) {
        hooks.ponder = [this](std::function<Plan()> think, std::function<void(Plan)> done) {
            thinkAside(this, std::move(think), [this, done = std::move(done)](Plan plan) {
                catchUp();
                done(std::move(plan));
                catchUp();
                conclude();
            });
        };
    }
    _referee = std::make_unique<Referee>(_game, setup, _plan.bots, seedFor(_plan.seed, _round++),
                                         std::move(hooks));
    _paused = false;
    _clock.setRunning(!_plan.manualClock);
    _clock.set(_plan.manualClock ? 0 : -numberIn(_plan.settings, "countdown") * ticksPerSecond);
    catchUp();
}

void Room::catchUp() {
    _now = _clock.now();
    if (phase() == Phase::Playing && !_paused) {
        _referee->advance(_now);
    }
}

void Room::conclude() {
    const bool between = phase() == Phase::Gathering || phase() == Phase::Over;
    const bool anyoneHere =
        std::any_of(_roster.begin(), _roster.end(), std::mem_fn(&Member::admitted));
    if (between && anyoneHere && _roster.vacancies(_round > 0) == 0 && _roster.areAllReady()) {
        start();
    }
    publish();

    std::optional<Tick> wake;
    if (phase() == Phase::Countdown) {
        wake = (_now + 1) / ticksPerSecond * ticksPerSecond;
    } else if (phase() == Phase::Playing) {
        wake = _referee->wake();
    }
    if (const auto sleep = _clock.sleepUntil(wake)) {
        _alarm.start(*sleep);
    } else {
        _alarm.stop();
    }
}

void Room::publish() {
    for (Member& member : _roster) {
        if (member.admitted) {
            member.tell(lobbyFor(member));
            member.flush(_referee ? &_referee->match() : nullptr);
        }
    }
}

} // namespace conquer::net
