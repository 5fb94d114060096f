// The host's side: it gathers guests, runs one match after another, and answers their requests.
#pragma once

#include "engine/core/referee.h"
#include "net/room/clock.h"
#include "net/room/roster.h"

namespace conquer::net {

constexpr std::size_t maxConnections = 128;

class Room : public QObject {
    Q_OBJECT

public:
    /// A local room has every player at this device, and so allows pause, hint and undo.
    enum class Reach { Local, Open };

    Room(RoomPlan plan, Reach reach, QObject* parent = nullptr);

    void admit(std::unique_ptr<Link> link);
    /// Says goodbye to everyone. A match that is under way stays unfinished.
    void close(const Reason& reason);

signals:
    /// To the slowest guest who has a seat.
    void roundTripMeasured(std::chrono::microseconds roundTrip);

private:
    using Verdict = std::optional<Reason>;

    void take(Member& member, const Message& message);
    void greet(Member& member, const Hello& hello);
    Verdict seat(Member& member, std::vector<Entrant> entrants);
    void dismiss(Member& member, Presence how, const std::optional<Reason>& goodbye);

    void answer(Member& member, const Request& request);
    /// A refusal is answered by the caller. Act and Hint otherwise answer later, by themselves.
    Verdict grant(Member& member, Cause cause, const Act& act);
    Verdict grant(Member& member, Cause cause, const Hint& hint);
    Verdict grant(Member& member, Cause cause, const Resign& resign);
    Verdict grant(Member& member, Cause cause, const Again& again);
    Verdict grant(Member& member, Cause cause, const Sync& sync);
    Verdict grant(Member& member, Cause cause, const Undo& undo);
    Verdict grant(Member& member, Cause cause, const Pause& pause);
    Verdict grant(Member& member, Cause cause, const Wait& wait);
    Verdict refusePlay(const Member& member, Seat seat) const;
    Verdict relay(const Member& from, Seat seat, const Action& gesture);

    Phase phase() const;
    Lobby lobbyFor(const Member& member) const;
    void start();
    /// Brings the match up to the clock. It comes before anything that a guest asks for.
    void catchUp();
    /// Starts a match if one can start, tells everyone what is new, and sets the next wake-up.
    void conclude();
    void publish();

    const RoomPlan _plan;
    const Game& _game;
    const Reach _reach;
    Roster _roster;
    std::unique_ptr<Referee> _referee;
    int _round = 0;
    Clock _clock;
    /// The clock at the last catch-up.
    Tick _now = 0;
    bool _paused = false;
    QTimer _alarm;
};

} // namespace conquer::net
