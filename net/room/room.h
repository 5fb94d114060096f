// The host's side: it gathers guests, runs one match after another, and answers their requests.
#pragma once

#include "engine/core/referee.h"
#include "net/discovery/advert.h"
#include "net/room/clock.h"
#include "net/room/door.h"
#include "net/room/lock.h"
#include "net/room/roster.h"

namespace conquer::net {

class Room : public QObject {
    Q_OBJECT

public:
    /// A local room has every player at this device, and so allows pause, hint and undo.
    enum class Reach { Local, Open };

    /// The catalog has the games that the leader may switch to.
    Room(const Catalog& catalog, RoomPlan plan, Reach reach, QObject* parent = nullptr);

    void admit(std::unique_ptr<Link> link) { _door.admit(std::move(link)); }
    /// For a link that has come in by another door.
    void welcome(std::unique_ptr<Link> link, const Hello& hello);
    /// Takes over the guests of a room that has the same game and has played no match.
    void absorb(Room& other);
    /// While there is a reason, no match starts and nothing can be arranged.
    void setHold(const std::optional<Reason>& reason);
    /// While it is shut, newcomers are told that the room is full.
    void setShut(bool shut) { _isShut = shut; }
    /// Says goodbye to everyone. A match that is under way stays unfinished.
    void close(const Reason& reason);

    const Game& game() const { return *_plan.game; }
    const Roster& roster() const { return _roster; }
    bool isUnderWay() const { return phase() == Phase::Countdown || phase() == Phase::Playing; }
    /// When a guest last came, or asked for anything.
    Duration lastStirred() const { return _lastStirred; }
    /// Without its key and port.
    Advert advert() const;
    /// The plan that continues the match, if one is under way by the real clock.
    std::optional<RoomPlan> save() const;

signals:
    /// The advert may be different.
    void changed();
    /// To the slowest guest who has a seat.
    void roundTripMeasured(std::chrono::microseconds roundTrip);

    // For whoever keeps a log. They come in the midst of the room's work, and must not call it.
    void welcomed(const conquer::net::Member& member, const QString& origin, bool isBack);
    void refused(const QString& origin, const conquer::net::Goodbye& goodbye);
    void dismissed(const conquer::net::Member& member, const conquer::Reason& why);
    void requested();
    void matchStarted(const conquer::Match& match);
    void matchEnded(const conquer::Match& match);
    /// The room has closed, because its own work or its game's threw an exception.
    void faulted(const QString& what);

private:
    using Verdict = std::optional<Reason>;

    // room_arrivals.cpp: coming, and coming back.
    void receive(std::unique_ptr<Link> link, const Hello& hello);
    std::optional<Goodbye> refuse(const Link& link, const Hello& hello);
    /// Between matches, someone who is out of touch makes way for someone who is here.
    Verdict makeRoomFor(int people);
    void seatLatecomer(Member& member);
    void openChannel(Member& member);
    void listenTo(Member& member);
    void restart(Member& member, const Hello& hello);

    // room_absences.cpp: dropping out, and going.
    void setAway(Member& member, bool away);
    bool pausesMatch(const Member& member) const;
    Duration timeHeld(const Member& member) const;
    void countAbsences();
    void dismissLapsed();
    /// `why` is for the log, if there is no goodbye to say it.
    void dismiss(Member& member, Presence how, const std::optional<Goodbye>& goodbye,
                 const Reason& why = {});
    void expel(Member& member, const Reason& reason);

    // room_requests.cpp: play.
    void take(Member& member, const Message& message);
    void takeGesture(const Member& member, const Gesture& gesture);
    /// A move that was meant for an earlier match may not even be readable by the present game.
    bool isStale(const Member& member, int round) const;
    void answer(Member& member, const Request& request);
    /// A refusal is answered by the caller. Act and Hint otherwise answer later, by themselves.
    Verdict grant(Member& member, Cause cause, const Act& act);
    Verdict grant(Member& member, Cause cause, const Hint& hint);
    Verdict grant(Member& member, Cause cause, const Resign& resign);
    Verdict grant(Member& member, Cause cause, const Sync& sync);
    Verdict grant(Member& member, Cause cause, const Undo& undo);
    Verdict grant(Member& member, Cause cause, const Pause& pause);
    Verdict grant(Member& member, Cause cause, const Wait& wait);
    void grantCutOffMoves();
    Verdict refusePlay(const Member& member, Seat seat) const;
    Verdict relay(const Member& from, Seat seat, const Action& gesture);

    // room_lobby.cpp: between matches.
    Verdict grant(Member& member, Cause cause, const Again& again);
    Verdict grant(Member& member, Cause cause, const Arrange& arrange);
    Verdict grant(Member& member, Cause cause, const Remove& remove);
    Verdict grant(Member& member, Cause cause, const Start& start);
    Verdict grant(Member& member, Cause cause, const React& react);
    Verdict grant(Member& member, Cause cause, const Sit& sit);
    Verdict grant(Member& member, Cause cause, const Stand& stand);
    Verdict grant(Member& member, Cause cause, const Choose& choose);
    Verdict refuseLeading(const Member& member) const;
    Result<RoomPlan> rearranged(const Arrange& arrange) const;
    void gather();
    int vacancies() const;
    /// As it is for everyone. Each member makes it its own.
    Lobby lobby() const;

    // room.cpp: time.
    Phase phase() const;
    bool isPaused() const;
    void start();
    void ponder(std::function<Plan()> think, std::function<void(Plan)> done);
    /// Everything that wakes the room goes through here: catching up, the work, and concluding.
    void attend(const std::function<void()>& work);
    /// Brings the match up to the clock. It comes before anything that a guest asks for.
    void catchUp();
    /// Starts a match if one can start, tells everyone what is new, and sets the next wake-up.
    void conclude();
    void publish();
    void refreshLobby();
    void setAlarm();

    const Catalog& _catalog;
    RoomPlan _plan;
    const Reach _reach;
    Door _door;
    Lock _lock;
    bool _isShut = false;
    std::optional<Reason> _hold;
    Duration _lastStirred = timeNow();
    AllowanceByOrigin _arrivals{arrivalsPerAddress};
    Roster _roster;
    /// For the last few who were dismissed while they were away, by token.
    std::deque<std::pair<std::string, Goodbye>> _undelivered;
    Duration _absencesCounted{};

    /// As last published, and how often it has changed.
    Lobby _lobby;
    int _lobbyVersion = 0;
    /// A crowd of spectators coming and going is told a few times a second, not each to everyone.
    Allowance _watcherNews{{8, 250ms}};
    bool _owesWatcherNews = false;

    std::unique_ptr<Referee> _referee;
    int _round = 0;
    Clock _clock;
    /// The clock at the last catch-up.
    Tick _now = 0;
    bool _isPausedByPlayer = false;
    Alarm _alarm;
};

} // namespace conquer::net
