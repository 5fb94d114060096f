// The matches of one room, of which there may be any number. A match stays here after its end, so
// that its guests go on seeing the result, until they move on to another or to the lobby.
#pragma once

#include "net/core/room/match_host.h"
#include "net/core/room/room_events.h"

namespace conquer::net {

class RoomMatches {
public:
    RoomMatches(RoomState& state, RoomEvents& events, Executor& executor,
                MatchHost::RunInRoom runInRoom)
        : _state(state), _events(events), _executor(executor), _runInRoom(std::move(runInRoom)) {}

    auto begin() { return _hosts.begin(); }
    auto end() { return _hosts.end(); }
    auto begin() const { return _hosts.begin(); }
    auto end() const { return _hosts.end(); }
    /// With no match, finished or not, the room is in its lobby.
    bool isEmpty() const { return _hosts.empty(); }
    bool isAnyUnderWay() const;

    /// By its number. Null if it has gone.
    MatchHost* find(int round);

    /// The guests must not be players of a match that is under way.
    MatchHost& start(const MatchPlan& plan, const std::vector<GuestConnection*>& guests);
    /// See MatchHost.
    void resume(const SavedMatch& saved, const std::vector<GuestConnection*>& guests);
    std::vector<SavedMatch> save() const;
    /// Takes away the matches that are no longer wanted. Their guests are back in the lobby.
    void removeIf(const auto& isUnwanted) { _hosts.remove_if(isUnwanted); }
    /// Ends them all where they are. Their guests are back in the lobby.
    void clear() { _hosts.clear(); }
    /// Adds the guest to the match that it watches, or else to the oldest that it can play, if
    /// that is under way.
    void addLatecomer(GuestConnection& guest);

    /// Counts and announces the matches that have ended since the last call. Tells whether any had.
    bool recordEndings();
    /// Takes away the matches that have failed, and leaves their guests in the lobby. If the room
    /// has no other match and no party, the fault is the whole room's, and is thrown again.
    void dropFailed();

private:
    void countWin(const MatchHost& host);

    RoomState& _state;
    RoomEvents& _events;
    Executor& _executor;
    const MatchHost::RunInRoom _runInRoom;
    std::list<MatchHost> _hosts;
};

} // namespace conquer::net
