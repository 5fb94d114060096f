#include "net/core/party/table_match.h"

#include "engine/core/forfeits.h"

#include <algorithm>

namespace conquer::net {

void TableMatch::ringBell(Match& match) const {
    if (match.table().tick < setup.bell || match.table().ending) {
        return;
    }
    if (isTryOut) {
        match.end({std::nullopt, because("The try-out is over."), true});
    } else {
        endAsItStands(match, because("Time is up."));
    }
}

TableOutcome outcomeOf(const Match& match, std::vector<Attendance> attendance) {
    const Table& table = match.table();
    TableOutcome outcome{.scores = match.game().scores(match.state()),
                         .highlights = match.game().highlights(match.state()),
                         .attendance = std::move(attendance),
                         .length = table.tick};
    if (!table.ending->isVoid) {
        outcome.measures = match.game().standing(match.state());
        for (Seat seat = 0; seat < table.seats(); ++seat) {
            outcome.resigned[seat] = table.players[seat].presence == Presence::Resigned;
            if (table.ending->winner == seat || !table.isPlaying(seat)) {
                outcome.measures[seat] = table.isPlaying(seat) ? Limits{}.max : -Limits{}.max;
            }
        }
    }
    return outcome;
}

int leadIn(const Match& match) {
    std::vector<int> standing = match.game().standing(match.state());
    std::ranges::sort(standing, std::greater());
    return static_cast<int>(std::int64_t{1000} * (standing[0] - standing.at(1)) /
                            std::max(1, standing[0]));
}

} // namespace conquer::net
