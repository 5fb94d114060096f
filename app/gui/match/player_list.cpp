#include "app/gui/match/player_list.h"

#include "app/gui/common/wording.h"
#include "net/core/room/cast.h"

#include <algorithm>

namespace conquer::gui {

void PlayerList::show(const net::Update& update, const State& state) {
    const Table& table = update.game->table(state);
    const std::vector<int> scores = update.game->scores(state);
    const std::vector<Seat>& mine = update.lobby.seats;
    const std::vector<int>& wins = update.lobby.wins;
    const std::vector<net::Character>& cast = update.lobby.characters;
    const int known = _players.size();
    const bool resized = _players.resize(table.seats());
    const Seat first = mine.empty() ? 0 : mine.front();
    for (Seat seat = 0; seat < table.seats(); ++seat) {
        PlayerModel& player = *_players.at(seat);
        const bool scored = player.score() != scores[seat];
        const bool left =
            seat < known && player.isPlaying() && !table.isPlaying(seat) && !table.ending;
        const Name& name = nameOf(table, seat);
        player.set({.seat = seat,
                    .name = name.shown,
                    .initial = name.initial,
                    .tint = seat == first ? 0 : seat + (seat < first ? 1 : 0),
                    .character = seat < std::ssize(cast) ? cast[seat] : name.character,
                    .mine = std::count(mine.begin(), mine.end(), seat) > 0,
                    .playing = table.isPlaying(seat),
                    .score = scores[seat],
                    .wins = seat < std::ssize(wins) ? wins[seat] : 0});
        if (scored) {
            emit scoreChanged(seat, scores[seat]);
        }
        // Jumping about in a replay is not news.
        if (left && !(update.isReplay && update.isFresh)) {
            emit playerLeft(shownText(departure(table.players[seat])));
        }
    }
    PlayerModel* const me = mine.empty() ? nullptr : _players.at(first);
    if (std::exchange(_me, me) != me || resized) {
        emit changed();
    }
}

const PlayerList::Name& PlayerList::nameOf(const Table& table, Seat seat) {
    _names.resize(table.players.size());
    if (const std::string& given = table.players[seat].name; given != _names[seat].given) {
        _names[seat] = {given, shownName(given), initialOf(given), net::characterFor(given)};
    }
    return _names[seat];
}

} // namespace conquer::gui
