// Room: letting guests in, and back in.
#include "net/link/farewell.h"
#include "net/room/room.h"
#include "net/wire/cipher.h"
#include "net/wire/partings.h"

#include <QScopeGuard>

namespace conquer::net {
namespace {

Goodbye replaced() {
    return {because("Your seat is now played from another copy of Conquer.")};
}

/// A link that nothing has taken is still in the midst of its signal, and must outlast that.
void sendAwayAfterFault(std::unique_ptr<Link>& link, QObject* parent) {
    if (link) {
        sendAway(std::move(link), {roomFault()}, parent);
    }
}

} // namespace

void Room::welcome(std::unique_ptr<Link> link, const Hello& hello) {
    attend([&] { receive(std::move(link), hello); });
    sendAwayAfterFault(link, this);
}

void Room::absorb(Room& other) {
    attend([&] {
        other._alarm.stop();
        while (!other._roster.isEmpty()) {
            Member& member = _roster.takeFirstOf(other._roster);
            member.channel->disconnect(&other);
            member.channel->setParent(this);
            member.forgetWhatWasTold();
            listenTo(member);
        }
        _lastStirred = timeNow();
    });
}

void Room::receive(std::unique_ptr<Link> link, const Hello& hello) {
    const auto guard = qScopeGuard([&] { sendAwayAfterFault(link, this); });
    const QString origin = link->origin();
    const QByteArray token = QByteArray::fromStdString(hello.token);
    Member* member = _roster.find([&](const Member& held) {
        return isSameSecret(QByteArray::fromStdString(held.token), token);
    });
    std::optional<Goodbye> refusal;
    if (!member) {
        refusal = refuse(*link, hello);
    } else if (hello.run != member->run && hello.continues) {
        refusal = replaced();
    } else if (hello.run != member->run && !member->restarts.take()) {
        refusal = {because("Too many are joining at once. Try again in a moment."), Goodbye::retry};
    } else if (hello.run != member->run) {
        restart(*member, hello);
    }
    if (refusal) {
        sendAway(std::move(link), *refusal, this);
        emit refused(origin, *refusal);
        return;
    }
    const bool isBack = member != nullptr;
    if (!isBack) {
        member = &_roster.add(hello);
        openChannel(*member);
        _lastStirred = timeNow();
    }
    emit welcomed(*member, origin, isBack);
    member->run = hello.run;
    member->channel->attach(std::move(link));
    if (!isBack) {
        seatLatecomer(*member);
    }
    // This comes before its moves that were cut off, so that they find the match running.
    setAway(*member, false);
}

std::optional<Goodbye> Room::refuse(const Link& link, const Hello& hello) {
    if (hello.returning) {
        for (const auto& [token, goodbye] : _undelivered) {
            if (token == hello.token) {
                return goodbye;
            }
        }
        return Goodbye{awayTooLong()};
    }
    if (const Verdict refusal = refuseRules(game(), hello.games)) {
        return Goodbye{*refusal};
    }
    if (link.isRemote()) {
        if (auto refusal = _lock.refuse(_plan.code, hello.code, link.origin())) {
            return refusal;
        }
        if (hello.names.size() > 1) {
            return Goodbye{because("A guest can take only one seat.")};
        }
        if (!_arrivals.of(link.origin()).take()) {
            return Goodbye{because("Too many are joining at once. Try again in a moment.")};
        }
    }
    if (const Result<Settings> own = seatSettings(game(), settingsIn(hello.choices)); !own) {
        return Goodbye{own.reason()};
    }
    if (hello.names.empty() && _roster.watchers() >= maxWatchers) {
        Member* absent = _roster.find([](const Member& held) { return held.away && held.watches; });
        if (!absent) {
            return Goodbye{because("That game has as many spectators as it can take.")};
        }
        dismiss(*absent, Presence::Disconnected, std::nullopt);
    }
    if (const Verdict refusal = makeRoomFor(static_cast<int>(hello.names.size()))) {
        return Goodbye{*refusal, Goodbye::full};
    }
    return std::nullopt;
}

Room::Verdict Room::makeRoomFor(int people) {
    if (!_isShut && people > _roster.freeSeats() && !isUnderWay()) {
        if (Member* absent =
                _roster.find([](const Member& held) { return held.away && !held.watches; })) {
            dismiss(*absent, Presence::Disconnected, std::nullopt);
        }
    }
    return _isShut || people > _roster.freeSeats() ? Verdict(because("That game is full."))
                                                   : std::nullopt;
}

void Room::seatLatecomer(Member& member) {
    if (!isUnderWay()) {
        return;
    }
    // Whoever cannot join this match watches it, and plays in the next.
    member.following = false;
    if (!member.watches && member.seats.empty() && game().info().allowsLateJoin) {
        if (const Result<Seat> seat = _referee->match().join(member.names.front())) {
            member.seats = {*seat};
        }
    }
    member.following = true;
    member.ready = false;
    member.tellAll(_referee->match());
}

void Room::openChannel(Member& member) {
    member.channel = new Channel(Channel::Side::Host, this);
    listenTo(member);
}

void Room::listenTo(Member& member) {
    // A dismissed member's channel is finished, and signals nothing more.
    const auto handle = [this, &member]<class... Values>(void (Channel::*signal)(Values...),
                                                         auto work) {
        connect(member.channel, signal, this,
                [this, work](Values... values) { attend([&] { work(values...); }); });
    };
    handle(&Channel::received, [this, &member](const Message& message) {
        try {
            take(member, message);
        } catch (const Malformed& fault) {
            expel(member, unreadable(fault.what()));
        }
    });
    handle(&Channel::violated, [this, &member](const Reason& reason) { expel(member, reason); });
    handle(&Channel::heard, [this, &member] { setAway(member, false); });
    handle(&Channel::wentQuiet, [this, &member] { setAway(member, true); });
    handle(&Channel::failed, [this, &member](Fault /*fault*/, const QString& /*detail*/) {
        if (member.channel->isRemote()) {
            setAway(member, true);
        } else {
            dismiss(member, Presence::Disconnected, std::nullopt);
        }
    });
    connect(member.channel, &Channel::roundTripMeasured, this,
            [this, &member](std::chrono::microseconds roundTrip) {
                member.roundTrip = roundTrip;
                emit roundTripMeasured(_roster.slowestRoundTrip());
                if (member.isBehind()) {
                    attend([] {});
                }
            });
}

void Room::restart(Member& member, const Hello& hello) {
    member.games = hello.games;
    member.channel->detach(replaced());
    member.channel->finish(std::nullopt);
    for (const Seat seat : member.seats) {
        _referee->withdraw(seat);
    }
    openChannel(member);
    member.forgetWhatWasTold();
    if (member.following) {
        member.tellAll(_referee->match());
    }
}

} // namespace conquer::net
