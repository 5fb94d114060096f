// One match as it runs on the host: the engine's referee, the clock that drives it, and the guests
// who are told of it. MatchHost owns it, and catches whatever its game throws.
#pragma once

#include "engine/core/move_clocks.h"
#include "net/core/party/table_match.h"
#include "net/core/room/match_audience.h"
#include "net/core/room/match_clock.h"
#include "net/core/room/saved_room.h"

namespace conquer::net {

/// What one match is started with.
struct MatchPlan {
    const Game* game = nullptr;
    /// With the defaults filled in.
    Settings settings;
    /// The guests who take part, by id and in the order of their seats. Spectators get no seat.
    std::vector<int> guests;
    /// They take the last seats.
    std::vector<Level> bots = {};
    std::vector<std::string> botNames = {};
    /// For a match that is continued: its whole state.
    std::shared_ptr<const State> resumed = nullptr;
    /// For a match at a party's table. It has the names, so a person need not be in the room.
    std::optional<TableMatch> table = std::nullopt;
};

class RunningMatch {
public:
    /// The room's state must already count this match among those started. The audience must have
    /// its seats, and both must outlast this.
    RunningMatch(const MatchPlan& plan, const RoomState& room, MatchAudience& audience,
                 BotRunner runBot);
    /// Carries on from what `save` gave, with fresh chance.
    RunningMatch(const SavedMatch& saved, const RoomState& room, MatchAudience& audience,
                 BotRunner runBot);
    RunningMatch(const RunningMatch&) = delete;
    RunningMatch& operator=(const RunningMatch&) = delete;

    Referee& referee() { return _referee; }
    MoveClocks& moveClocks() { return _moveClocks; }
    /// Null unless it is a party's match.
    StandIns* standIns() { return _standIns ? &*_standIns : nullptr; }
    const Match& match() const { return _referee.match(); }
    const Game& game() const { return match().game(); }
    Phase phase() const;
    bool isPaused() const;
    /// The clock at the last catch-up. It is negative during the countdown.
    Tick now() const { return _now; }
    /// Whole seconds to go.
    int countdown() const;

    /// Brings the match up to its clock.
    void catchUp();
    void setClock(Tick tick);
    void setPausedByPlayer(bool isPaused) { _isPausedByPlayer = isPaused; }
    /// Stops or starts the clock as it now should be, and gives the time until the next catch-up.
    std::optional<Duration> prepareToSleep();
    void tellEveryoneSnapshot();
    /// Without what MatchHost knows.
    SavedMatch save() const;

private:
    RunningMatch(const MatchPlan& plan, const Setup& setup, const Seed& seed, const RoomState& room,
                 MatchAudience& audience, BotRunner runBot);

    Referee::Hooks makeHooks(const Game& game, BotRunner runBot);
    /// Times the people whom another person is waiting for, and ends the play of any who are late.
    void runMoveClocks();
    void runTable();

    MatchAudience& _audience;
    const RoomState& _room;
    const int _people;
    const std::vector<Level> _bots;
    const bool _hasManualClock;
    const std::optional<TableMatch> _table;
    MoveClocks _moveClocks;
    std::optional<StandIns> _standIns;
    Referee _referee;
    MatchClock _clock;
    Tick _now = 0;
    bool _isPausedByPlayer;
};

} // namespace conquer::net
