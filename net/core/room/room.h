// The host's side of a game night: it lets guests in, runs their matches, and tells them what
// happens. It opens no socket, and is given links by whoever runs it. This class only connects the
// parts that do the work:
//
//     Acceptor ─► Admission ─► RoomGuests ─► MessageRouter ─┬► LobbyCommands ─► MatchStarter
//                                  ▲                        ├► PartyCommands ─► PartyHost
//                                  │                        └► MatchHost, one for each match
//                                  └── RoomPublisher ◄── RoomState ─► RoomKeeper ─► disk, heir
#pragma once

#include "net/core/room/acceptor.h"
#include "net/core/room/message_router.h"

namespace conquer::net {

class Room : public QObject {
public:
    /// The catalog has the games that the leader may switch to, and bots think on the executor.
    /// Guests who are already in `state` count as away, and come back from their tickets.
    Room(const Catalog& catalog, Executor& executor, RoomState state, QObject* parent = nullptr);
    /// Carries on with the matches that were saved with its state. Call it once the room has been
    /// set up, and before it is given any link.
    void resume(const std::vector<SavedMatch>& matches);
    /// See RoomKeeper. The first save comes with the room's next piece of work, or `wake`.
    void saveWith(RoomKeeper::Save save, Duration gap);
    void wake() {
        runGuarded([] {});
    }
    /// Its first guest must be the host's own.
    void seekHeir(Neighbourhood neighbourhood);

    /// Takes a link that has yet to say hello.
    void admit(std::unique_ptr<Link> link) { _acceptor.admit(std::move(link)); }
    /// Takes a link whose hello was read elsewhere, as on a server.
    void welcome(std::unique_ptr<Link> link, const Hello& hello);
    /// Takes over the guests of a room that has the same game and has played no match.
    void absorb(Room& other);
    /// Starts a match for some of the guests, beside any that are under way.
    Refusal startMatch(const MatchPlan& plan);
    /// The room's first match carries on from this state.
    void resumeFrom(std::shared_ptr<const State> match) { _starter.resumeFrom(std::move(match)); }
    /// See RoomState::hold.
    void setHold(const std::optional<Reason>& reason);
    /// While it is shut, newcomers are told that the room is full.
    void setShut(bool isShut) { _admission.setShut(isShut); }
    /// See Admission::setPass.
    void setPass(const QByteArray& pass) { _admission.setPass(pass); }
    /// See Lobby::page.
    void setPage(const std::optional<std::string>& url) { _publisher.setPage(url); }
    /// Says goodbye to everyone. A match that is under way stays unfinished.
    void close(const Goodbye& goodbye);
    /// For a host who is about to leave. If the room has an heir or may soon have, it stands still,
    /// and `ready` comes within 3 s. Tells whether it will.
    bool awaitHeir(std::function<void()> ready);
    /// Closes it because the host's own player leaves, which first forfeits their match. With an
    /// heir, the others are sent there.
    void closeAsHostLeaves();
    /// This device has lost a network, so guests who go missing now may not be to blame.
    void noteOwnOutage();

    const RoomState& state() const { return _state; }
    const RoomEvents& events() const { return _events; }
    const Game& game() const { return *_state.plan.game; }
    bool isUnderWay() const { return _matches.isAnyUnderWay(); }
    /// The oldest match that is under way, or null.
    const Match* matchUnderWay() const;
    /// Whether its first guest is there and in touch.
    bool isLeaderPresent() const { return !_guests.isEmpty() && !_guests.begin()->away; }
    /// When a guest last came or asked for anything, or a match last had a clock running.
    Duration lastActivity() const { return _lastActivity; }
    /// What to tell a guest who comes back and finds its place gone.
    Goodbye goodbyeFor(const std::string& token) const { return _guests.goodbyeFor(token); }
    /// Without its key and port.
    Advert advert() const;

private:
    /// Everything that wakes the room goes through here. It brings the matches up to their clocks,
    /// does the work, and flushes. An exception that gets this far closes the room.
    void runGuarded(const std::function<void()>& work);
    /// Starts a match if one can start, tells everyone what is new, and sets the next wake-up.
    void flush();
    void setAlarm();

    void handOver();
    void receive(std::unique_ptr<Link>& link, const Hello& hello);
    GuestConnection& addGuest(GuestRecord& record);
    void restart(GuestConnection& guest, const Hello& hello);
    void listenTo(GuestConnection& guest);

    RoomState _state;
    RoomEvents _events;
    RoomGuests _guests{_state, _events};
    RoomMatches _matches;
    WaitingList _waiting{_state};
    RoomPublisher _publisher{_state, _guests, _matches, _waiting};
    MatchStarter _starter{_state, _guests, _matches, _publisher};
    Admission _admission{_state, _guests, _matches, _waiting};
    PartyHost _party{_state, _guests, _matches};
    LobbyCommands _lobbyCommands;
    PartyCommands _partyCommands{_state, _guests, _party};
    RoomKeeper _keeper{_state, _guests, _matches, [this] { runGuarded([] {}); }};
    MessageRouter _router{_state, _events, _guests, _lobbyCommands, _partyCommands, _keeper};
    Acceptor _acceptor;
    Duration _lastActivity = timeNow();
    Alarm _alarm{[this] { runGuarded([] {}); }};
};

} // namespace conquer::net
