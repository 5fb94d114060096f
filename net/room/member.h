// A guest as the room sees it. All that the room tells a guest leaves through here, and so this is
// the one place where secrets are filtered.
#pragma once

#include "engine/core/match.h"
#include "net/link/channel.h"

#include <tuple>

namespace conquer::net {

class Member {
public:
    Channel* channel = nullptr;
    std::string token;
    int run = 0;
    /// The attendee id of its first person. The others' follow on.
    int id = 0;
    /// Of the people at that device, or of the spectator.
    std::vector<std::string> names;
    bool watches = false;
    /// As given, for whichever games take them.
    Settings choices;
    std::vector<KnownGame> games;

    bool ready = true;
    /// Is being told about the current match, in these seats.
    bool following = false;
    std::vector<Seat> seats;

    std::chrono::microseconds roundTrip{};
    /// For how long it has been out of touch.
    std::optional<Duration> away;
    /// For how long the current match has stood still for it.
    Duration pausedFor{};
    /// When it was last heard again after being out of touch.
    std::optional<Duration> cameBack;
    /// Moves that its outage cut off, and that then found the match paused for the other player.
    std::vector<std::pair<Cause, Act>> cutOff;
    Allowance reactions{reactionRate};
    Allowance restarts{restartsPerGuest};
    Allowance changes{changesPerGuest};
    /// For the room to act on, and clear.
    bool hasJustFallenBehind = false;

    int people() const { return watches ? 0 : static_cast<int>(names.size()); }
    bool holds(Seat seat) const;

    /// The version changes whenever the lobby does, which spares comparing it for each member.
    void tell(const Lobby& lobby, int version);
    void tell(const Game& game, const State& before, const Entry& entry);
    void tell(Answer answer);
    void tell(const Reaction& reaction);
    void tellGesture(const Match& match, Seat seat, const Action& gesture) const;
    /// Replaces the guest's state with its view of this one.
    void tellAll(const Match& match);
    /// For a guest that has started again, and knows nothing.
    void forgetWhatWasTold();
    /// Drops what is still unsent of a match that another is about to follow.
    void forgetMatch();

    /// Sends what it has been told as one message. `match` is null in the lobby. A guest that has
    /// too much left to read is told nothing more, and gets a snapshot once it has caught up.
    void flush(const Match* match);
    bool isBehind() const { return _isBehind; }
    /// Lately, more has happened than its narrow link could carry.
    bool isLagging() const { return _lagsUntil && timeNow() < *_lagsUntil; }
    /// It has gone on asking while it was behind.
    bool isOwedTooMuch() const;

private:
    /// Whether news of a moving match can wait for more to share its message.
    bool canGather(Tick tick) const;
    void send(Tick tick);
    void watchQueue(bool isSteadyFlow);

    News _news;
    Lobby _lobby;
    /// All that `_lobby` was made from: the version, following, away and seats.
    std::tuple<int, bool, bool, std::vector<Seat>> _lobbySource;
    Tick _sentTick = 0;
    Tick _digestTick = 0;
    int _entriesSinceDigest = 0;
    bool _isMoving = false;
    bool _isBehind = false;
    /// The least that has been queued on a narrow link since the last large message.
    qsizetype _shortestQueue = 0;
    std::optional<Duration> _lagsUntil;
};

} // namespace conquer::net
