#include "net/core/room/message_router.h"

#include "net/core/wire/goodbye_reasons.h"

namespace conquer::net {
namespace {

template <class... Kinds>
bool isOneOf(const Command& command) {
    return (std::holds_alternative<Kinds>(command) || ...);
}

/// A move that was meant for an earlier match may not even be readable by the present game.
bool isStale(const GuestConnection& guest, int round) {
    return round != 0 && (!guest.match || guest.match->round() != round);
}

} // namespace

void MessageRouter::take(GuestConnection& guest, const Message& message) {
    try {
        route(guest, message);
    } catch (const Malformed& fault) {
        _guests.expel(guest, unreadable(fault.what()));
    }
}

void MessageRouter::route(GuestConnection& guest, const Message& message) {
    std::visit(Overloaded{
                   [&](const Request& request) { answer(guest, request); },
                   [&](const Gesture& gesture) {
                       if (guest.match && !isStale(guest, gesture.round)) {
                           guest.match->handle(guest, gesture);
                       }
                   },
                   [&](const Resync&) {
                       // Feeds that are made anew begin with a snapshot.
                       guest.tableFeeds.clear();
                       // One who is behind gets a snapshot in any case.
                       if (guest.match && !guest.feed.isBehind()) {
                           guest.match->tellSnapshot(guest);
                       }
                   },
                   [&](const Goodbye& goodbye) {
                       if (_keeper.succession() && goodbye.topic != Goodbye::retry) {
                           _keeper.succession()->noteLeaving(guest.record.id);
                       }
                       if (goodbye.topic == Goodbye::retry) {
                           guest.channel->detach();
                           RoomGuests::loseTouch(guest);
                       } else if (goodbye.topic == Goodbye::unreached) {
                           RoomGuests::loseTouch(guest);
                           _guests.dismissAbsent(guest);
                       } else {
                           if (guest.match) {
                               guest.match->ruleOnLeaving(guest);
                           }
                           _guests.dismiss(guest, Presence::Left, std::nullopt);
                       }
                   },
                   [&](const Confirmation& confirmation) {
                       if (Succession* succession = _keeper.succession()) {
                           succession->take(guest, confirmation);
                       }
                   },
                   [](const Will&) { throw Malformed("only a host has a will"); },
                   [](const Hello&) { throw Malformed("hello comes once"); },
                   [](const News&) { throw Malformed("only a host sends news"); },
                   [](const Listing&) { throw Malformed("only a server sends a listing"); },
               },
               message);
}

void MessageRouter::answer(GuestConnection& guest, const Request& request) {
    emit _events.requested();
    Refusal refusal;
    bool isAnsweredLater = false;
    try {
        const auto command = fromValue<Command>(request.command);
        refusal = handle(guest, request, command);
        isAnsweredLater = !refusal && isOneOf<Act, Hint>(command);
    } catch (const UnknownKind&) {
        refusal = because("The host's copy of Conquer is too old for that.");
    }
    if (!isAnsweredLater) {
        guest.feed.tell(Answer{request.cause.id, refusal});
    }
}

Refusal MessageRouter::handle(GuestConnection& guest, const Request& request,
                              const Command& command) {
    if (isOneOf<Act, Hint, Resign>(command) && isStale(guest, request.round)) {
        return because("The match is over.");
    }
    const bool isCostly =
        isOneOf<Arrange, Choose, Start, Again, Stand, Dress, Skip, Survey, PickTeam>(command);
    if (isCostly && guest.channel->isRemote() && !guest.changes.take()) {
        return tooManyMessages();
    }
    if (Refusal refusal = refuseInRoom(_state, command)) {
        return refusal;
    }
    return std::visit(
        [&]<class Kind>(const Kind& held) -> Refusal {
            if constexpr (PartyCommand<Kind>) {
                if (_state.plan.party) {
                    return _party.handle(guest, held);
                }
            }
            if constexpr (PartyCommand<Kind> && !MatchCommand<Kind>) {
                return because("That is only for a party.");
            } else if constexpr (!MatchCommand<Kind>) {
                return _lobby.handle(guest, held);
            } else if (guest.match) {
                return guest.match->handle(guest, request.cause, held);
            } else {
                // With no match there is no time to stop or to move on, which is no mistake.
                return isOneOf<Pause, Wait>(command) ? std::nullopt : Refusal(matchNotBegun());
            }
        },
        command);
}

} // namespace conquer::net
