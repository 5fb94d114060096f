// Tells every guest of a room what is new: the lobby, and the news of the match that it follows.
#pragma once

#include "net/core/room/room_guests.h"
#include "net/core/room/room_matches.h"
#include "net/core/room/waiting_list.h"

namespace conquer::net {

class RoomPublisher {
public:
    RoomPublisher(const RoomState& state, RoomGuests& guests, RoomMatches& matches,
                  const WaitingList& waiting)
        : _state(state), _guests(guests), _matches(matches), _waiting(waiting) {}

    /// See Lobby::page.
    void setPage(const std::optional<std::string>& url) { _page = url; }
    /// See PartyHost::news.
    void setParty(std::shared_ptr<const PartyNews> news) { _party = std::move(news); }
    void publish();
    /// How long until news that was held back may be sent.
    std::optional<Duration> untilMoreIsDue() const;

private:
    /// As it is for everyone, and without any match.
    Lobby describeLobby() const;
    void refreshLobby();

    const RoomState& _state;
    RoomGuests& _guests;
    RoomMatches& _matches;
    const WaitingList& _waiting;
    std::optional<std::string> _page;
    std::shared_ptr<const PartyNews> _party;
    Lobby _lobby;
    int _lobbyVersion = 0;
    /// The matches number their own lobbies from this too, so that no two have one version.
    int _lastVersion = 0;
    /// A crowd of spectators coming and going is told a few times a second, not each to everyone.
    TokenBucket _watcherNews{{8, 250ms}};
    bool _owesWatcherNews = false;
};

} // namespace conquer::net
