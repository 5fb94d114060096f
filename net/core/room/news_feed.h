// What a room tells one guest, gathered into News messages. Every event, snapshot and gesture
// leaves the host through here, so this is the one place where secrets are filtered.
#pragma once

#include "engine/core/match.h"
#include "net/core/link/channel.h"

namespace conquer::net {

class NewsFeed {
public:
    /// With a table, it is one of those that a party's big screen has beside its own.
    explicit NewsFeed(Channel& channel, std::optional<int> table = std::nullopt)
        : _channel(&channel), _table(table) {}

    /// The guest may now see the secrets of these seats, and of no others.
    void setSeats(std::vector<Seat> seats) { _seats = std::move(seats); }
    const std::vector<Seat>& seats() const { return _seats; }
    bool holds(Seat seat) const;
    /// While the guest is out of touch, it is told only what it will still need when it is back.
    void setAway(bool isAway) { _isAway = isAway; }

    void tell(Lobby lobby);
    void tell(const Game& game, const State& before, const Entry& entry);
    void tell(Answer answer);
    void tell(const Reaction& reaction);
    void tell(const std::vector<MoveClock>& clocks);
    /// The party's news is told again whenever it is another object.
    void tell(const std::shared_ptr<const PartyNews>& party);
    void tellGesture(const Match& match, Seat seat, const Action& gesture) const;
    /// Replaces the guest's state with its view of this one.
    void tellSnapshot(const Match& match);
    /// Drops what is still unsent of a match that another is about to follow.
    void forgetMatch();

    /// Sends what it has been told as one message. `match` is null in the lobby. A guest that has
    /// too much left to read is told nothing more, and gets a snapshot once it has caught up.
    void flush(const Match* match);
    bool isBehind() const { return _isBehind; }
    /// True once, when the backlog has passed its limit and the link is to be given up.
    bool takeOverflow() { return std::exchange(_hasOverflowed, false); }
    /// Lately, more has happened than its narrow link could carry.
    bool isLagging() const { return _lagsUntil && timeNow() < *_lagsUntil; }
    /// It has gone on asking while it was behind.
    bool isOwedTooMuch() const;

private:
    /// Whether news of a moving match can wait for more to share its message.
    bool canGather(Tick tick) const;
    void send(Tick tick);
    void watchQueue(bool isSteadyFlow);

    Channel* _channel;
    std::optional<int> _table;
    std::vector<Seat> _seats;
    bool _isAway = false;
    News _news;
    /// As the guest last heard it, or is about to.
    Lobby _lobby;
    /// Likewise, unless that is not known.
    std::optional<std::vector<MoveClock>> _clocks = std::vector<MoveClock>();
    std::shared_ptr<const PartyNews> _party;
    Tick _sentTick = 0;
    Tick _digestTick = 0;
    int _entriesSinceDigest = 0;
    bool _isMoving = false;
    bool _isBehind = false;
    bool _hasOverflowed = false;
    /// The least that has been queued on a narrow link since the last large message.
    qsizetype _shortestQueue = 0;
    std::optional<Duration> _lagsUntil;
};

} // namespace conquer::net
