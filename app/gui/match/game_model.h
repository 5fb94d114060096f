// The room and the match, for any game, on the GUI thread. It takes immutable updates from the
// session's thread, and shows the player's own actions before the host has answered them.
// docs/models.md describes what it offers to QML.
#pragma once

#include "app/gui/match/belongings.h"
#include "app/gui/match/object_list.h"
#include "app/gui/match/player_model.h"
#include "app/gui/match/scorebook.h"
#include "app/gui/room/bluetooth_switch.h"
#include "app/gui/room/lobby_model.h"
#include "app/gui/room/nearby_model.h"
#include "app/gui/room/rejoin_offer.h"
#include "app/gui/room/server_list.h"
#include "engine/core/prediction.h"

#include <QTimer>

namespace conquer::gui {

class GameModel : public QObject {
    Q_OBJECT
    QML_ELEMENT

    Q_PROPERTY(conquer::gui::LobbyModel* lobby READ lobby CONSTANT)
    Q_PROPERTY(conquer::gui::NearbyModel* nearby READ nearby CONSTANT)
    Q_PROPERTY(conquer::gui::ServerList* servers READ servers CONSTANT)
    Q_PROPERTY(conquer::gui::BluetoothSwitch* bluetooth READ bluetooth CONSTANT)
    Q_PROPERTY(conquer::gui::RejoinOffer* offer READ offer CONSTANT)
    Q_PROPERTY(conquer::gui::Belongings* belongings READ belongings CONSTANT)
    Q_PROPERTY(Phase phase READ phase NOTIFY phaseChanged)
    Q_PROPERTY(QString gameId READ gameId NOTIFY roomChanged)
    Q_PROPERTY(QString problem READ problem NOTIFY roomChanged)
    Q_PROPERTY(Remedy remedy READ remedy NOTIFY roomChanged)
    Q_PROPERTY(int reconnecting READ reconnecting NOTIFY roomChanged)
    Q_PROPERTY(QString invite READ invite NOTIFY roomChanged)
    Q_PROPERTY(QStringList addresses READ addresses NOTIFY roomChanged)
    Q_PROPERTY(QString destination READ destination NOTIFY roomChanged)
    Q_PROPERTY(QString server READ server NOTIFY roomChanged)
    Q_PROPERTY(QString serverInvite READ serverInvite NOTIFY roomChanged)
    Q_PROPERTY(bool overBluetooth READ isOverBluetooth NOTIFY roomChanged)
    Q_PROPERTY(bool ownsRoom READ ownsRoom NOTIFY roomChanged)
    Q_PROPERTY(bool local READ isLocal NOTIFY roomChanged)
    Q_PROPERTY(bool sharedDevice READ isSharedDevice NOTIFY roomChanged)
    /// A match that `play` starts while this is true is a trial.
    Q_PROPERTY(bool triesOut MEMBER _triesOut NOTIFY triesOutChanged)
    Q_PROPERTY(bool replay READ isReplay NOTIFY roomChanged)
    Q_PROPERTY(bool paused READ isPaused NOTIFY roomChanged)
    Q_PROPERTY(int countdown READ countdown NOTIFY countdownChanged)
    Q_PROPERTY(int vacancies READ vacancies NOTIFY roomChanged)
    Q_PROPERTY(bool ready READ isReady NOTIFY roomChanged)
    Q_PROPERTY(QStringList awaited READ awaited NOTIFY roomChanged)
    Q_PROPERTY(QStringList eager READ eager NOTIFY roomChanged)
    Q_PROPERTY(
        QQmlListProperty<conquer::gui::PlayerModel> players READ players NOTIFY playersChanged)
    Q_PROPERTY(int playerCount READ playerCount NOTIFY playersChanged)
    Q_PROPERTY(conquer::gui::PlayerModel* me READ me NOTIFY playersChanged)
    Q_PROPERTY(int latency READ latency NOTIFY latencyChanged)
    Q_PROPERTY(int time READ time NOTIFY timeChanged)
    Q_PROPERTY(Outcome outcome READ outcome NOTIFY roomChanged)
    Q_PROPERTY(conquer::gui::PlayerModel* winner READ winner NOTIFY roomChanged)
    Q_PROPERTY(QString endReason READ endReason NOTIFY roomChanged)

public:
    enum Phase { Idle, Connecting, Gathering, Countdown, Playing, Over, Failed };
    Q_ENUM(Phase)

    /// Decided is a win for someone who is not simply "me": on a shared device, or when watching.
    enum Outcome { Undecided, Win, Loss, Draw, Decided, Finished };
    Q_ENUM(Outcome)

    /// What the player can do about `problem`. TryLater is for a server that is full, OtherName for
    /// one that has a room of that name, and the last two are for `serverInvite`.
    enum Remedy { NoRemedy, TryAgain, EnterCode, Watch, TryLater, OtherName, AddServer, CheckKey };
    Q_ENUM(Remedy)

    explicit GameModel(QObject* parent = nullptr);

    /// `names` are the people at this device, and `bots` are levels. On every way in the player
    /// brings their `belongings`, except where `settings` has a value of its own for one.
    Q_INVOKABLE void play(const QString& gameId, const QStringList& names, const QStringList& bots,
                          const QVariantMap& settings);
    /// Starts when the friends have come. A negative port means the usual one, or any if that is
    /// taken.
    Q_INVOKABLE void host(const QString& gameId, const QString& name, int friends,
                          const QStringList& bots, const QVariantMap& settings, int port = -1,
                          const QString& code = {});
    /// Hosts a room that anyone may come to, and whose leader starts the match.
    Q_INVOKABLE void openLobby(const QString& gameId, const QString& name,
                               const QVariantMap& settings, int port = -1);
    Q_INVOKABLE void quickMatch(const QString& gameId, const QString& name,
                                const QVariantMap& settings);
    /// These two are `quickMatch` and `openLobby` on the server that was chosen in `servers`.
    Q_INVOKABLE void queue(const QString& gameId, const QString& name, const QVariantMap& settings);
    Q_INVOKABLE void openRoom(const QString& gameId, const QString& name,
                              const QVariantMap& settings);
    Q_INVOKABLE void join(const QString& address, const QString& name, const QString& code = {},
                          bool watches = false);
    /// The room that was chosen in `nearby`.
    Q_INVOKABLE void joinNearby(const QString& name);
    /// Takes up `offer`.
    Q_INVOKABLE void rejoin();
    /// Each tries the room again that has just turned this player away.
    Q_INVOKABLE void enterCode(const QString& code);
    /// A guest who is in the lobby may use this one too, to give up their seat.
    Q_INVOKABLE void watchInstead();
    /// Repeats the last of the above.
    Q_INVOKABLE void retry();
    Q_INVOKABLE void leave();

    Q_INVOKABLE void setPaused(bool paused);
    Q_INVOKABLE void resign();
    Q_INVOKABLE void playAgain();
    /// On one device, in a game that has it.
    Q_INVOKABLE void undo();
    /// Why this is not an address, or nothing.
    Q_INVOKABLE QString checkAddress(const QString& address) const;
    Q_INVOKABLE conquer::gui::PlayerModel* player(int seat) const { return _players.at(seat); }
    Q_INVOKABLE QVariantList race(int seat) const { return _scorebook.race(seat); }

    /// Continues a local match. `retry` then starts a new one like it.
    void resume(net::SavedGame saved);

    LobbyModel* lobby() { return &_lobby; }
    NearbyModel* nearby() { return &_nearby; }
    ServerList* servers() { return &_servers; }
    BluetoothSwitch* bluetooth() { return &_bluetooth; }
    RejoinOffer* offer() { return &_offer; }
    Belongings* belongings() { return &_belongings; }
    Phase phase() const { return _phase; }
    QString gameId() const { return QString::fromStdString(_update.lobby.game); }
    QString problem() const;
    Remedy remedy() const { return _remedy; }
    int reconnecting() const { return _update.reconnecting; }
    QString invite() const { return _invite; }
    QStringList addresses() const { return _addresses; }
    QString destination() const { return _destination; }
    /// The name of the server that the room is on, if it is on one.
    QString server() const;
    QString serverInvite() const;
    bool isOverBluetooth() const { return !_whereabouts.device.isEmpty(); }
    /// The room ends when this player leaves it.
    bool ownsRoom() const { return _update.lobby.iLead() && !_whereabouts.isServer; }
    bool isLocal() const { return _update.lobby.local; }
    bool isSharedDevice() const { return seats().size() > 1; }
    bool isReplay() const { return _update.isReplay; }
    /// It is not recorded, and sets no personal best.
    bool isTrial() const { return _isTrial; }
    bool isPaused() const { return _update.lobby.paused; }
    int countdown() const { return _update.lobby.countdown; }
    int vacancies() const { return _update.lobby.vacancies; }
    bool isReady() const { return !namesOf(true, true).isEmpty(); }
    QStringList awaited() const { return namesOf(false, false); }
    QStringList eager() const { return namesOf(false, true); }
    QQmlListProperty<PlayerModel> players() { return _players.property(); }
    int playerCount() const { return _players.size(); }
    PlayerModel* me() const { return _me; }
    int latency() const { return _latency; }
    int time() const { return _time; }
    Outcome outcome() const;
    PlayerModel* winner() const;
    QString endReason() const;

    // For the view model of each game.

    /// With my unanswered actions on top. Null before the first match.
    const State* shown() const { return _prediction ? &_prediction->shown() : nullptr; }
    /// Null unless it is a state of that game.
    template <class S>
    const S* shownAs() const {
        const State* state = shown();
        return state && state->holds<S>() ? &state->as<S>() : nullptr;
    }
    const net::Update& confirmed() const { return _update; }
    const std::vector<Seat>& seats() const { return _update.lobby.seats; }
    bool canAct() const {
        return _phase == Playing && !isPaused() && reconnecting() == 0 && !isReplay();
    }
    /// Shows an action and sends it. One that the view rules out is cancelled at once.
    bool act(Seat seat, const Action& action);
    /// On one device. `hinted` answers, unless there is nothing to do.
    void askForHint(Seat seat) { ask(seat, net::Hint{}); }
    /// The tick to draw now, with its fraction, and never before that of `shown`. It stands still
    /// in a pause or a rehearsal, and keeps the speed of a replay.
    double moment() const;
    /// Brings `shown` up to this moment. A game with motion calls it every frame.
    void passTime();
    /// For the rooms that this device opens from now on.
    void setSeed(std::optional<std::uint64_t> seed) { _seed = seed; }
    bool hasFixedSeed() const { return _seed.has_value(); }

signals:
    void connected();
    void interactionAccepted(int seat);
    void interactionCancelled(int seat, const QString& reason);
    void boardChanged();
    void scoreChanged(int seat, int score);
    void powerUpReceived(int seat, const QString& kind);
    void latencyChanged();
    void gameOver();
    /// Says who has left a match that goes on.
    void playerLeft(const QString& sentence);

    void phaseChanged();
    void roomChanged();
    void countdownChanged();
    void playersChanged();
    void timeChanged();
    void triesOutChanged();

    /// Each event once, whether it was predicted or came from the host, before `boardChanged`.
    void cued(const conquer::Event& event);
    /// The next `boardChanged` does not follow from the last.
    void replaced();
    /// `canAct` has become true. Whatever a finger held before then, it holds no longer.
    void resumed();
    void hinted(const conquer::Action& action);
    void gestured(int seat, const conquer::Action& gesture);

    /// Each update of the session, before it is shown.
    void updated(const conquer::net::Update& update);
    /// The room, if there was one, has been left or lost.
    void departed();

protected:
    /// A room's plan, and the party of this device without its names.
    struct Prepared {
        net::RoomPlan plan;
        net::JoinRequest joinRequest;
    };

    net::Session& session() { return _session; }
    /// Leaves the room and clears the model. Gives nothing if the plan is refused.
    std::optional<Prepared> prepare(const QString& gameId, int people, const QStringList& bots,
                                    const QVariantMap& settings);
    void connectTo(const QString& destination, const net::Address& whereabouts = {});
    virtual void take(const net::Update& update);
    /// In ticks.
    virtual double clock() const { return _update.leadMoment(); }
    void takeAddresses(const QList<net::Address>& addresses);
    void takeTicket(const net::Ticket& ticket);
    void takeRoundTrip(std::chrono::microseconds roundTrip);
    void fail(const Reason& reason, Remedy remedy = TryAgain);

private:
    void enter(const Approach& approach);
    void order(const Approach& approach, const QString& gameId, const QVariantMap& settings,
               bool queues);
    /// Gives the server's address with its remembered key, or fails if it came with another.
    std::optional<net::Address> checkKey(const net::Address& address);
    void redeem(const net::Ticket& ticket);
    void depart();
    void takeGoodbye(const net::Goodbye& goodbye);
    void takeMatch(const net::Update& update, bool isNewMatch);
    void takeAnswers(const std::vector<net::Answer>& answers);
    void ask(Seat seat, const net::Command& command);
    void setPhase(Phase phase);
    void showBoard();
    void showPlayers();
    const QString& shownNameOf(const Table& table, Seat seat);
    const Ended* ending() const;
    QStringList namesOf(bool mine, bool ready) const;

    net::Session _session;
    LobbyModel _lobby{_session, this};
    NearbyModel _nearby{_session, this};
    ServerList _servers{_session, this};
    BluetoothSwitch _bluetooth{_session, this};
    RejoinOffer _offer{this};
    Belongings _belongings{this};
    std::function<void()> _retry;
    std::optional<Approach> _approach;
    std::optional<net::Ticket> _oldTicket;
    std::optional<std::uint64_t> _seed;
    bool _triesOut = false;
    bool _isTrial = false;

    Phase _phase = Idle;
    net::Update _update;
    std::optional<Reason> _problem;
    Remedy _remedy = NoRemedy;
    QStringList _addresses;
    QString _invite;
    QString _destination;
    /// Of another device's room.
    net::Address _whereabouts;
    int _latency = -1;

    std::optional<Prediction> _prediction;
    /// The seats of my actions that await an answer, by id.
    std::map<int, Seat> _unanswered;
    Scorebook _scorebook;
    /// By seat, as given and as shown. Making a name plain is too slow to do at every tick.
    std::vector<std::pair<std::string, QString>> _names;
    ObjectList<PlayerModel> _players{this};
    PlayerModel* _me = nullptr;
    int _time = 0;
    QTimer _ticker;
};

} // namespace conquer::gui
