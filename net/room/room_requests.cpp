// Room: what guests say and ask for during a match.
#include "net/room/room.h"
#include "net/room/thinker.h"
#include "net/trace/trace.h"
#include "net/wire/partings.h"

namespace conquer::net {
namespace {

constexpr std::uint32_t hintStream = 1 + maxSeats;
/// What a guest had sent before an outage arrives within this time of its return.
constexpr Duration resendSpan = 1s;
constexpr std::size_t maxCutOffMoves = 64;

bool isCostly(const Wish& wish) {
    return std::holds_alternative<Arrange>(wish) || std::holds_alternative<Choose>(wish) ||
           std::holds_alternative<Start>(wish) || std::holds_alternative<Again>(wish) ||
           std::holds_alternative<Stand>(wish);
}

} // namespace

void Room::take(Member& member, const Message& message) {
    std::visit(Overloaded{
                   [&](const Request& request) { answer(member, request); },
                   [&](const Gesture& gesture) { takeGesture(member, gesture); },
                   [&](const Resync&) {
                       // One who is behind gets a snapshot in any case.
                       if (member.following && !member.isBehind()) {
                           member.tellAll(_referee->match());
                       }
                   },
                   [&](const Goodbye& goodbye) {
                       if (goodbye.topic == Goodbye::retry) {
                           member.channel->detach();
                           setAway(member, true);
                       } else {
                           dismiss(member, Presence::Left, std::nullopt);
                       }
                   },
                   [](const Hello&) { throw Malformed("hello comes once"); },
                   [](const News&) { throw Malformed("only a host sends news"); },
                   [](const Listing&) { throw Malformed("only a server sends a listing"); },
               },
               message);
}

void Room::takeGesture(const Member& member, const Gesture& gesture) {
    if (member.following && !isStale(member, gesture.round)) {
        const Action action = game().readAction(gesture.action);
        require(game().delivery(action) == Delivery::Gesture, "not a gesture");
        relay(member, gesture.seat, action);
    }
}

bool Room::isStale(const Member& member, int round) const {
    return round != 0 && (round != _round || !member.following);
}

void Room::answer(Member& member, const Request& request) {
    _lastStirred = timeNow();
    emit requested();
    Verdict refusal;
    bool answersItself = false;
    try {
        const auto wish = fromValue<Wish>(request.wish);
        answersItself = std::holds_alternative<Act>(wish) || std::holds_alternative<Hint>(wish);
        const bool isPlay = answersItself || std::holds_alternative<Resign>(wish);
        const auto grantIt = [&](const auto& held) { return grant(member, request.cause, held); };
        if (isPlay && isStale(member, request.round)) {
            refusal = because("The match is over.");
        } else if (isCostly(wish) && member.channel->isRemote() && !member.changes.take()) {
            refusal = tooManyMessages();
        } else {
            refusal = std::visit(grantIt, wish);
        }
    } catch (const UnknownKind&) {
        refusal = because("The host's copy of Conquer is too old for that.");
    }
    if (refusal || !answersItself) {
        member.tell(Answer{request.cause.id, refusal});
    }
}

Room::Verdict Room::refusePlay(const Member& member, Seat seat) const {
    if (!member.following || phase() == Phase::Countdown) {
        return because("The match has not begun yet.");
    }
    if (!member.holds(seat)) {
        return member.seats.empty() ? because("You are only watching.")
                                    : because("Seat %1 is not yours.", seat);
    }
    if (auto reason = refuseSeat(_referee->match().table(), seat)) {
        return reason;
    }
    return isPaused() ? Verdict(because("The match is paused.")) : std::nullopt;
}

Room::Verdict Room::relay(const Member& from, Seat seat, const Action& gesture) {
    if (Verdict refusal = refusePlay(from, seat)) {
        return refusal;
    }
    const Match& match = _referee->match();
    if (const Ruling ruling = game().predict(match.state(), seat, gesture); !ruling) {
        return ruling.reason();
    }
    for (const Member& member : _roster) {
        if (member.following && &member != &from) {
            member.tellGesture(match, seat, gesture);
        }
    }
    return std::nullopt;
}

Room::Verdict Room::grant(Member& member, Cause cause, const Act& act) {
    if (!member.following) {
        return refusePlay(member, cause.seat);
    }
    Action action = game().readAction(act.action);
    const Delivery delivery = game().delivery(action);
    if (delivery == Delivery::Gesture) {
        member.tell(Answer{cause.id, relay(member, cause.seat, action)});
        return std::nullopt;
    }
    if (isPaused() && member.holds(cause.seat) && member.cameBack &&
        timeNow() < *member.cameBack + resendSpan && member.cutOff.size() < maxCutOffMoves) {
        member.cutOff.emplace_back(cause, Act{game().write(action), act.stamp});
        return std::nullopt;
    }
    Verdict refusal = refusePlay(member, cause.seat);
    if (!refusal) {
        {
            const trace::Span span(trace::Work::Rules, "decide");
            _referee->submit(cause, std::move(action),
                             delivery == Delivery::Stamped ? act.stamp : std::nullopt);
        }
        catchUp();
    }
    return refusal;
}

void Room::grantCutOffMoves() {
    for (Member& member : _roster) {
        if (member.cutOff.empty() || isPaused()) {
            continue;
        }
        for (const auto& [cause, act] : std::exchange(member.cutOff, {})) {
            if (const Verdict refusal = grant(member, cause, act)) {
                member.tell(Answer{cause.id, refusal});
            }
        }
    }
}

Room::Verdict Room::grant(Member& member, Cause cause, const Hint& /*hint*/) {
    if (_reach != Reach::Local) {
        return because("Hints are only for matches on one device.");
    }
    if (Verdict refusal = refusePlay(member, cause.seat)) {
        return refusal;
    }
    const Match& match = _referee->match();
    auto think =
        [game = _plan.game, view = game().view(match.state(), viewerOf({cause.seat})), cause,
         random = Random(seedFor(_plan.seed, _round), hintStream, match.log().end())]() mutable {
            Plan plan;
            if (const std::optional<Action> action = game->hint(view, cause.seat, random)) {
                plan.steps.push_back({0, *action});
            }
            return plan;
        };
    thinkAside(this, std::move(think), [this, cause](const Plan& plan) {
        if (Member* asker = _roster.holder(cause.seat)) {
            asker->tell(plan.steps.empty()
                            ? Answer{cause.id, because("There is nothing to do just now.")}
                            : Answer{cause.id, {}, game().spell(plan.steps.front().action)});
            publish();
        }
    });
    return std::nullopt;
}

Room::Verdict Room::grant(Member& member, Cause cause, const Resign& /*resign*/) {
    if (!member.holds(cause.seat)) {
        return refusePlay(member, cause.seat);
    }
    Verdict refusal = refuseSeat(_referee->match().table(), cause.seat);
    _referee->withdraw(cause.seat);
    _referee->match().leave(cause.seat, Presence::Resigned);
    return refusal;
}

Room::Verdict Room::grant(Member& /*member*/, Cause /*cause*/, const Sync& /*sync*/) {
    return std::nullopt;
}

Room::Verdict Room::grant(Member& member, Cause cause, const Undo& /*undo*/) {
    if (_reach != Reach::Local) {
        return because("Undo is only for matches on one device.");
    }
    if (Verdict refusal = refusePlay(member, cause.seat)) {
        return refusal;
    }
    if (Verdict refusal = _referee->undo(viewerOf(member.seats))) {
        return refusal;
    }
    _clock.set(_referee->match().table().tick);
    for (Member& other : _roster) {
        if (other.following) {
            other.tellAll(_referee->match());
        }
    }
    return std::nullopt;
}

Room::Verdict Room::grant(Member& /*member*/, Cause /*cause*/, const Pause& pause) {
    if (_reach != Reach::Local) {
        return because("Only a match on one device can be paused.");
    }
    _isPausedByPlayer = pause.paused;
    return std::nullopt;
}

Room::Verdict Room::grant(Member& /*member*/, Cause /*cause*/, const Wait& wait) {
    if (!_plan.manualClock) {
        return because("This room's clock runs by itself.");
    }
    if (wait.ticks > Limits{}.max / 2 - _now) {
        return because("A match cannot last that long.");
    }
    if (!isPaused()) {
        _clock.set(_now + wait.ticks);
        catchUp();
    }
    return std::nullopt;
}

} // namespace conquer::net
