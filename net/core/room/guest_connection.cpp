#include "net/core/room/guest_connection.h"

namespace conquer::net {

void GuestConnection::restartFeed(Channel& newChannel) {
    std::vector<Seat> seats = feed.seats();
    channel = &newChannel;
    feed = NewsFeed(newChannel);
    feed.setSeats(std::move(seats));
    feed.setAway(away.has_value());
    lobbyVersion = 0;
}

void GuestConnection::setAway(bool isAway) {
    if (isAway == away.has_value()) {
        return;
    }
    cameBack = isAway ? cameBack : timeNow();
    away = isAway ? std::optional(Duration{}) : std::nullopt;
    isExcused = false;
    feed.setAway(isAway);
    lobbyVersion = 0;
}

std::optional<Seat> GuestConnection::seatIn(const Table& table) const {
    const std::vector<Seat>& seats = feed.seats();
    return !seats.empty() && !table.ending && table.isPlaying(seats.front())
               ? std::optional(seats.front())
               : std::nullopt;
}

void GuestConnection::tell(const Lobby& lobby, const MatchStatus* status, int version) {
    if (std::exchange(lobbyVersion, version) == version) {
        return;
    }
    Lobby own = lobby;
    if (status) {
        own.game = status->game->info().id;
        own.rulesVersion = status->game->info().rulesVersion;
        own.settings = status->settings;
        own.round = status->round;
        own.phase = status->phase;
        own.countdown = status->countdown;
        // By the time that an absent guest reads this, it is back, and its own pause is over.
        own.paused = status->isPaused && !away;
        own.wins = status->wins;
        own.characters = status->characters;
        own.seats = feed.seats();
    }
    for (Attendee& attendee : record.watches ? own.watchers : own.attendees) {
        attendee.mine =
            attendee.id >= record.id && attendee.id < record.id + std::ssize(record.names);
        attendee.away = attendee.mine ? 0 : attendee.away;
    }
    if (!own.iLead()) {
        own.newcomers.clear();
    }
    feed.tell(std::move(own));
}

} // namespace conquer::net
