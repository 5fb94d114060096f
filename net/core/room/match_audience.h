// The guests who play in one match or watch it, and what their absences do to it.
#pragma once

#include "net/core/room/guest_connection.h"

namespace conquer::net {

class MatchAudience {
public:
    struct Follower {
        GuestConnection* guest = nullptr;
        /// For how long the match has stood still because this guest was away.
        Duration pausedFor{};
        /// The same, for absences that were excused.
        Duration excusedFor{};

        /// Moves that its outage cut off, and that then found the match paused for the other
        /// player.
        std::vector<std::pair<Cause, Act>> cutOff = {};

        /// Whichever of the two its present absence counts towards.
        Duration& pauseUsed() { return guest->isExcused ? excusedFor : pausedFor; }
    };

    /// A party's match waits for nobody.
    explicit MatchAudience(bool waitsForAbsent) : _waitsForAbsent(waitsForAbsent) {}

    auto begin() { return _followers.begin(); }
    auto end() { return _followers.end(); }
    auto begin() const { return _followers.begin(); }
    auto end() const { return _followers.end(); }
    bool isEmpty() const { return _followers.empty(); }

    void add(GuestConnection& guest) { _followers.push_back({&guest}); }
    void remove(const GuestConnection& guest);
    /// The guest must be in the audience.
    Follower& of(const GuestConnection& guest);
    /// Null for a bot's seat, or one that has been left.
    GuestConnection* holderOf(Seat seat) const;

    /// A big screen's feed, which is told what a spectator is for as long as it exists.
    void addOnlooker(const std::shared_ptr<NewsFeed>& feed) { _onlookers.push_back(feed); }
    void forEachOnlooker(const auto& tell) {
        std::erase_if(_onlookers, [](const auto& feed) { return feed.expired(); });
        for (const std::weak_ptr<NewsFeed>& feed : _onlookers) {
            tell(*feed.lock());
        }
    }

    /// No player at another device is in touch.
    bool isCutOff(const Table& table) const;
    /// A duel waits for a player who is away. With more players the match goes on without them,
    /// unless it is the host who seems to be cut off.
    bool pauses(const Table& table, const GuestConnection& guest) const;
    bool pauses(const Table& table) const;

private:
    const bool _waitsForAbsent;
    std::vector<Follower> _followers;
    std::vector<std::weak_ptr<NewsFeed>> _onlookers;
};

} // namespace conquer::net
