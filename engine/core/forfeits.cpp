#include "engine/core/forfeits.h"

namespace conquer {

bool isBehind(const Match& match, Seat seat, Seat other) {
    const std::vector<int> standing = match.game().standing(match.state());
    return standing.at(seat) < standing.at(other);
}

bool isLevelOrAhead(const Game& game, const State& state, Seat seat) {
    const std::vector<int> standing = game.standing(state);
    for (Seat other = 0; other < game.table(state).seats(); ++other) {
        if (game.table(state).isPlaying(other) && standing.at(other) > standing.at(seat)) {
            return false;
        }
    }
    return true;
}

void ruleOnRemoval(Match& match, Seat removed, std::optional<Seat> remover) {
    const Table& table = match.table();
    if (refuseSeat(table, removed)) {
        return;
    }
    if (remover && table.isPlaying(*remover) && isBehind(match, *remover, removed)) {
        if (table.playing() == 2) {
            match.end({removed, because("%1 was behind, and forfeits by removing %2.",
                                        table.nameOf(*remover), table.nameOf(removed))});
        }
        match.leave(*remover, Presence::Resigned);
    }
    if (match.wouldEndWithout({removed})) {
        match.end(voidEnding(because("%1 was removed.", table.nameOf(removed))));
    }
}

void ruleOnHostLeaving(Match& match, const std::vector<Seat>& hostSeats) {
    for (const Seat seat : hostSeats) {
        match.leave(seat, Presence::Left);
    }
    endAsItStands(match, because("The host has left, so the match ends as it stands."));
}

void endAsItStands(Match& match, const Reason& why) {
    match.end({leader(match.table(), match.game().standing(match.state())), why});
}

void ruleOnTimeout(Match& match, const std::vector<Seat>& late) {
    Table rest = match.table();
    for (const Seat seat : late) {
        apply(rest, Left{seat});
    }
    if (rest.playing() == 0) {
        match.end(voidEnding(because("Everyone ran out of time.")));
    } else if (rest.playing() == 1 && match.wouldEndWithout(late)) {
        match.end({forfeit(rest).value().winner,
                   late.size() == 1 ? because("%1 ran out of time.", rest.nameOf(late.front()))
                                    : because("Everyone else ran out of time.")});
    }
    for (const Seat seat : late) {
        match.leave(seat, Presence::Resigned);
    }
}

} // namespace conquer
