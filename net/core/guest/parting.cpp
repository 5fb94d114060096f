#include "net/core/guest/parting.h"

#include "engine/core/forfeits.h"

#include <algorithm>

namespace conquer::net {
namespace {

/// An update with no news yet, if the match is still under way.
std::optional<Update> sequelTo(const Update& last) {
    if (!last.state || last.game->table(*last.state).ending) {
        return std::nullopt;
    }
    Update update = last;
    update.clearNews();
    update.reconnecting = 0;
    update.clocks.clear();
    return update;
}

void append(Update& update, const EventOf<>& event) {
    const Game& game = *update.game;
    State state = *update.state;
    Entry entry{game.table(state).tick, std::nullopt, game.eventFor(event)};
    follow(game, state, entry);
    game.check(state);
    update.state = std::make_shared<const State>(std::move(state));
    update.events.push_back({std::move(entry), update.state});
}

void giveUpSeats(Update& update, Presence how) {
    for (const Seat seat : update.lobby.seats) {
        if (update.game->table(*update.state).isPlaying(seat)) {
            append(update, Left{seat, how});
        }
    }
}

void conclude(Update& update, const Ended& ending) {
    append(update, ending);
    update.lobby.phase = Phase::Over;
    update.lobby.paused = false;
    if (ending.winner) {
        update.lobby.wins.resize(update.game->table(*update.state).seats());
        ++update.lobby.wins[*ending.winner];
    }
}

} // namespace

std::optional<Update> afterLeaving(const Update& last) {
    std::optional<Update> update = sequelTo(last);
    if (!update || last.lobby.local || last.lobby.party || last.reconnecting > 0 ||
        last.game->table(*last.state).seats() < 2) {
        return std::nullopt;
    }
    const auto isOnlyTiredOfWaiting = [&](Seat seat) {
        // A larger match waits for absent players only at their host, and otherwise for a new one.
        return last.lobby.paused &&
               (last.game->table(*last.state).playing() == 2 || last.lobby.iCameFirst()) &&
               isLevelOrAhead(*last.game, *last.state, seat);
    };
    if (std::ranges::any_of(last.lobby.seats, isOnlyTiredOfWaiting)) {
        return std::nullopt;
    }
    giveUpSeats(*update, Presence::Left);
    if (update->events.empty()) {
        return std::nullopt;
    }
    if (const std::optional<Ended> ending = forfeit(last.game->table(*update->state))) {
        conclude(*update, *ending);
    }
    return update;
}

std::optional<Update> afterGoodbye(const Update& last, const MatchResult& result) {
    std::optional<Update> update = sequelTo(last);
    if (!update || result.round != last.lobby.round) {
        return std::nullopt;
    }
    if (result.forfeited) {
        giveUpSeats(*update, Presence::Disconnected);
    }
    if (result.ending) {
        conclude(*update, *result.ending);
    }
    return update->events.empty() ? std::nullopt : update;
}

} // namespace conquer::net
