// Room: its time, its matches, and telling everyone what is new.
#include "net/room/room.h"

#include "net/link/farewell.h"
#include "net/room/thinker.h"
#include "net/trace/trace.h"
#include "net/wire/partings.h"

#include <QDebug>

#include <algorithm>

namespace conquer::net {

Room::Room(const Catalog& catalog, RoomPlan plan, Reach reach, QObject* parent)
    : QObject(parent), _catalog(catalog), _plan(std::move(plan)), _reach(reach),
      _door([this](std::unique_ptr<Link> link, const Hello& hello) {
          if (hello.isForServer()) {
              sendAway(std::move(link), {because("That is a player's room, and not a server.")},
                       this);
          } else {
              welcome(std::move(link), hello);
          }
      }),
      _roster(_plan), _round(_plan.matchesPlayed), _alarm([this] { attend([] {}); }) {}

void Room::setHold(const std::optional<Reason>& reason) {
    attend([&] { _hold = reason; });
}

void Room::attend(const std::function<void()>& work) {
    try {
        catchUp();
        work();
        conclude();
    } catch (const std::exception& fault) {
        qCritical() << "A room was closed by a fault:" << fault.what();
        close(roomFault());
        emit faulted(QString::fromUtf8(fault.what()));
    }
}

void Room::ponder(std::function<Plan()> think, std::function<void(Plan)> done) {
    const auto fault = std::make_shared<std::exception_ptr>();
    const auto thinkSafely = [fault, think = std::move(think)] {
        try {
            return think();
        } catch (const std::exception&) {
            *fault = std::current_exception();
            return Plan{};
        }
    };
    thinkAside(this, thinkSafely, [this, fault, done = std::move(done)](Plan plan) {
        attend([&] {
            if (*fault) {
                std::rethrow_exception(*fault);
            }
            done(std::move(plan));
            catchUp();
        });
    });
}

void Room::close(const Reason& reason) {
    _referee.reset();
    _alarm.stop();
    _isShut = true;
    while (!_roster.isEmpty()) {
        dismiss(*_roster.begin(), Presence::Left, Goodbye{reason});
    }
}

std::optional<RoomPlan> Room::save() const {
    if (!isUnderWay() || _plan.manualClock) {
        return std::nullopt;
    }
    RoomPlan plan = _plan;
    plan.resumed = std::make_shared<const State>(_referee->match().state());
    plan.matchesPlayed = _round - 1;
    return plan;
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

bool Room::isPaused() const {
    return isUnderWay() && (_isPausedByPlayer ||
                            std::any_of(_roster.begin(), _roster.end(),
                                        [this](const Member& held) { return pausesMatch(held); }));
}

void Room::start() {
    // The end of the last match must leave before anything of the next.
    if (_referee && _lobby.phase != Phase::Over) {
        publish();
    }
    Setup setup = _roster.seatAll(_round);
    setup.isRemote = _reach == Reach::Open;
    Referee::Hooks hooks;
    hooks.logged = [this](const State& before, const Entry& entry) {
        for (Member& member : _roster) {
            if (member.following) {
                member.tell(game(), before, entry);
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
            ponder(std::move(think), std::move(done));
        };
    }
    const std::shared_ptr<const State> resumed = std::exchange(_plan.resumed, nullptr);
    _referee = std::make_unique<Referee>(game(), setup, _plan.bots, seedFor(_plan.seed, _round++),
                                         std::move(hooks), resumed.get());
    emit matchStarted(_referee->match());
    // A race that is continued waits until the player is ready.
    _isPausedByPlayer = resumed && game().info().realTime;
    _clock.setRunning(!_plan.manualClock && !_isPausedByPlayer);
    if (resumed) {
        _clock.set(_referee->match().table().tick);
        for (Member& member : _roster) {
            member.tellAll(_referee->match());
        }
    } else {
        _clock.set(_plan.manualClock ? 0 : -numberIn(_plan.settings, "countdown") * ticksPerSecond);
    }
    catchUp();
}

void Room::catchUp() {
    countAbsences();
    _now = _clock.now();
    if (phase() == Phase::Playing && !isPaused()) {
        const trace::Span span(trace::Work::Rules, "advance");
        _referee->advance(_now);
    }
}

void Room::conclude() {
    dismissLapsed();
    grantCutOffMoves();
    const bool startsByItself =
        phase() == Phase::Over || (phase() == Phase::Gathering && _plan.startsWhenFull);
    if (startsByItself && !_hold && !_roster.isEmpty() && vacancies() == 0 &&
        _roster.areAllReady()) {
        start();
    }
    publish();
    setAlarm();
    emit changed();
}

void Room::refreshLobby() {
    Lobby now = lobby();
    _owesWatcherNews = _owesWatcherNews || now.watchers != _lobby.watchers;
    _lobby.watchers = now.watchers;
    if (now != _lobby || (_owesWatcherNews && _watcherNews.take())) {
        _lobby = std::move(now);
        _owesWatcherNews = false;
        ++_lobbyVersion;
    }
}

void Room::publish() {
    if (phase() == Phase::Over && (_lobby.phase != Phase::Over || _lobby.round != _round)) {
        emit matchEnded(_referee->match());
    }
    refreshLobby();
    for (Member& member : _roster) {
        member.tell(_lobby, _lobbyVersion);
        member.flush(_referee ? &_referee->match() : nullptr);
    }
    if (Member* slow = _roster.find(&Member::hasJustFallenBehind)) {
        slow->hasJustFallenBehind = false;
        slow->channel->detach(
            Goodbye{because("This app fell too far behind the host."), Goodbye::retry});
        setAway(*slow, true);
        publish();
    }
}

void Room::setAlarm() {
    _clock.setRunning(isUnderWay() && !isPaused() && !_plan.manualClock);
    std::optional<Tick> wake;
    if (phase() == Phase::Countdown) {
        wake = (_now + 1) / ticksPerSecond * ticksPerSecond;
    } else if (phase() == Phase::Playing) {
        wake = _referee->wake();
        // Only a clock that expects to be read can tell that the host has slept.
        wake = _reach == Reach::Open ? earliest(wake, _now + ticksPerSecond) : wake;
    }
    std::optional<Duration> sleep = _clock.sleepUntil(wake);
    if (_owesWatcherNews) {
        sleep = std::min(sleep.value_or(1s), _watcherNews.wait());
    }
    for (const Member& member : _roster) {
        if (member.away) {
            const Duration untilNextSecond = (timeHeld(member) - 1ns) % 1s + 1ns;
            sleep = std::min(sleep.value_or(untilNextSecond), untilNextSecond);
        }
    }
    if (sleep) {
        _alarm.ringIn(*sleep);
    } else {
        _alarm.stop();
    }
}

} // namespace conquer::net
