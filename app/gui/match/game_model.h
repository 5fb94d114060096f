// The room and the match of any game, as QML sees them. It shows whatever its UpdateSource gives
// it, and leaves the work to its parts. docs/models.md describes what it offers to QML.
#pragma once

#include "app/gui/match/belongings.h"
#include "app/gui/match/clock_model.h"
#include "app/gui/match/player_list.h"
#include "app/gui/match/predicted_match.h"
#include "app/gui/match/room_launcher.h"
#include "app/gui/match/room_location.h"
#include "app/gui/match/score_history.h"
#include "app/gui/party/party_model.h"
#include "app/gui/room/bluetooth_switch.h"
#include "app/gui/room/lobby_model.h"

#include <QTimer>

namespace conquer::gui {

class GameModel : public QObject {
    Q_OBJECT
    QML_ELEMENT

    Q_PROPERTY(conquer::gui::LobbyModel* lobby READ lobby CONSTANT)
    Q_PROPERTY(conquer::gui::PartyModel* party READ party CONSTANT)
    Q_PROPERTY(conquer::gui::NearbyModel* nearby READ nearby CONSTANT)
    Q_PROPERTY(conquer::gui::ServerList* servers READ servers CONSTANT)
    Q_PROPERTY(conquer::gui::BluetoothSwitch* bluetooth READ bluetooth CONSTANT)
    Q_PROPERTY(conquer::gui::RejoinOffer* offer READ offer CONSTANT)
    Q_PROPERTY(conquer::gui::Belongings* belongings READ belongings CONSTANT)
    Q_PROPERTY(conquer::gui::ClockModel* clock READ clock CONSTANT)
    Q_PROPERTY(Phase phase READ phase NOTIFY phaseChanged)
    Q_PROPERTY(QString gameId READ gameId NOTIFY roomChanged)
    Q_PROPERTY(QString problem READ problem NOTIFY roomChanged)
    Q_PROPERTY(Remedy remedy READ remedy NOTIFY roomChanged)
    Q_PROPERTY(bool waiting READ isWaiting NOTIFY roomChanged)
    Q_PROPERTY(int reconnecting READ reconnecting NOTIFY roomChanged)
    Q_PROPERTY(QString invite READ invite NOTIFY roomChanged)
    Q_PROPERTY(QStringList addresses READ addresses NOTIFY roomChanged)
    Q_PROPERTY(QVariantList links READ links NOTIFY roomChanged)
    Q_PROPERTY(QString destination READ destination NOTIFY roomChanged)
    Q_PROPERTY(QString server READ server NOTIFY roomChanged)
    Q_PROPERTY(QString serverInvite READ serverInvite NOTIFY roomChanged)
    Q_PROPERTY(bool overBluetooth READ isOverBluetooth NOTIFY roomChanged)
    Q_PROPERTY(bool ownsRoom READ ownsRoom NOTIFY roomChanged)
    Q_PROPERTY(bool local READ isLocal NOTIFY roomChanged)
    Q_PROPERTY(bool sharedDevice READ isSharedDevice NOTIFY roomChanged)
    /// A match that `play` starts while this is true is a trial: it is not recorded, and sets no
    /// personal best.
    Q_PROPERTY(bool triesOut MEMBER _triesOut NOTIFY triesOutChanged)
    /// The one that the player would like to be, in every room that they enter from now on.
    Q_PROPERTY(int character MEMBER _character NOTIFY characterChanged)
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
    enum Outcome { Undecided, Win, Loss, Draw, Decided, Finished, NoResult };
    Q_ENUM(Outcome)

    /// What the player can do about `problem`. TryLater is for a server that is full, OtherName for
    /// one that has a room of that name, and the last two are for `serverInvite`.
    enum Remedy { NoRemedy, TryAgain, EnterCode, Watch, TryLater, OtherName, AddServer, CheckKey };
    Q_ENUM(Remedy)

    /// With a live source.
    explicit GameModel(QObject* parent = nullptr);

    /// `names` are the people at this device, and `bots` are levels. On every way in the player
    /// brings their `belongings`, except where `settings` has a value of its own for one.
    Q_INVOKABLE void play(const QString& gameId, const QStringList& names, const QStringList& bots,
                          const QVariantMap& settings) {
        _launcher.play(gameId, names, bots, settings);
    }
    /// Starts when the friends have come. A negative port means the usual one, or any if that is
    /// taken.
    Q_INVOKABLE void host(const QString& gameId, const QString& name, int friends,
                          const QStringList& bots, const QVariantMap& settings, int port = -1,
                          const QString& code = {}) {
        _launcher.host(gameId, name, friends, bots, settings, port, code);
    }
    /// Hosts a room that anyone may come to, and whose leader starts the match.
    Q_INVOKABLE void openLobby(const QString& gameId, const QString& name,
                               const QVariantMap& settings, int port = -1) {
        _launcher.openLobby(gameId, name, settings, port);
    }
    Q_INVOKABLE void quickMatch(const QString& gameId, const QString& name,
                                const QVariantMap& settings) {
        _launcher.quickMatch(gameId, name, settings);
    }
    /// These two are `quickMatch` and `openLobby` on the server that was chosen in `servers`.
    Q_INVOKABLE void queue(const QString& gameId, const QString& name,
                           const QVariantMap& settings) {
        _launcher.queue(gameId, name, settings);
    }
    Q_INVOKABLE void openRoom(const QString& gameId, const QString& name,
                              const QVariantMap& settings) {
        _launcher.openRoom(gameId, name, settings);
    }
    Q_INVOKABLE void join(const QString& address, const QString& name, const QString& code = {},
                          bool watches = false) {
        _launcher.join(address, name, code, watches);
    }
    /// The room that was chosen in `nearby`.
    Q_INVOKABLE void joinNearby(const QString& name) { _launcher.joinNearby(name); }
    /// Takes up `offer`.
    Q_INVOKABLE void rejoin() { _launcher.rejoin(); }
    /// Each tries the room again that has just turned this player away.
    Q_INVOKABLE void enterCode(const QString& code) { _launcher.enterCode(code); }
    /// A guest who is in the lobby may use this one too, to give up their seat.
    Q_INVOKABLE void watchInstead() { _launcher.watchInstead(); }
    /// Repeats the last of the above.
    Q_INVOKABLE void retry() { _launcher.retry(); }
    Q_INVOKABLE void leave();

    Q_INVOKABLE void setPaused(bool paused);
    Q_INVOKABLE void resign();
    Q_INVOKABLE void playAgain() { ask(0, net::Again{}); }
    /// On one device, in a game that has it.
    Q_INVOKABLE void undo();
    /// Why this is not an address, or nothing.
    Q_INVOKABLE QString checkAddress(const QString& address) const;
    Q_INVOKABLE conquer::gui::PlayerModel* player(int seat) const { return _players.at(seat); }
    Q_INVOKABLE QVariantList race(int seat) const { return _scores.race(seat); }

    /// Null in a replay.
    client::PlayerSession* session() const { return _source->player(); }

    LobbyModel* lobby() { return &_lobby; }
    PartyModel* party() { return &_party; }
    NearbyModel* nearby() { return &_nearby; }
    ServerList* servers() { return &_servers; }
    BluetoothSwitch* bluetooth() { return &_bluetooth; }
    RejoinOffer* offer() { return &_offer; }
    Belongings* belongings() { return &_belongings; }
    ClockModel* clock() { return &_clock; }
    Phase phase() const { return _phase; }
    QString gameId() const { return QString::fromStdString(_update.lobby.game); }
    QString problem() const;
    Remedy remedy() const { return _remedy; }
    /// While connecting: the room's leader has yet to let the player in.
    bool isWaiting() const { return _isWaiting; }
    int reconnecting() const { return _update.reconnecting; }
    QString invite() const { return _location.invite(); }
    QStringList addresses() const { return _location.addresses(); }
    QVariantList links() const { return _location.links(); }
    QString destination() const { return _location.destination(); }
    /// The name of the server that the room is on, if it is on one.
    QString server() const { return _location.serverName(); }
    QString serverInvite() const { return _location.serverInvite(); }
    bool isOverBluetooth() const { return _location.isOverBluetooth(); }
    /// The room ends when this player leaves it.
    bool ownsRoom() const { return _update.lobby.iCameFirst() && !_location.isOnServer(); }
    bool isLocal() const { return _update.lobby.local; }
    bool isSharedDevice() const { return seats().size() > 1; }
    bool isReplay() const { return _update.isReplay; }
    bool isPaused() const { return _update.lobby.paused; }
    int countdown() const { return _update.lobby.countdown; }
    int vacancies() const { return _update.lobby.vacancies; }
    bool isReady() const { return !namesOf(true, true).isEmpty(); }
    QStringList awaited() const { return namesOf(false, false); }
    QStringList eager() const { return namesOf(false, true); }
    QQmlListProperty<PlayerModel> players() { return _players.forQml(); }
    int playerCount() const { return _players.size(); }
    PlayerModel* me() const { return _players.me(); }
    int latency() const { return _latency; }
    int time() const { return _match.time(); }
    Outcome outcome() const;
    PlayerModel* winner() const;
    QString endReason() const;

    // For the view model of each game.

    /// With my unanswered actions on top. Null before the first match.
    const State* shown() const { return _match.shown(); }
    /// Null unless it is a state of that game.
    template <class S>
    const S* shownAs() const {
        const State* state = shown();
        return state && state->holds<S>() ? &state->as<S>() : nullptr;
    }
    const net::Update& confirmed() const { return _update; }
    const std::vector<Seat>& seats() const { return _update.lobby.seats; }
    /// Not while a bot stands in, or a hand that tidies up after it would take the seat back.
    bool canAct() const {
        const net::Contestant* const contestant = _update.contestant();
        return _phase == Playing && !isPaused() && reconnecting() == 0 && !isReplay() &&
               !(contestant && contestant->hasStandIn);
    }
    /// Shows an action and sends it. One that the view rules out is cancelled at once.
    bool act(Seat seat, const Action& action) { return canAct() && _match.act(seat, action); }
    /// On one device. `hinted` answers, unless there is nothing to do.
    void askForHint(Seat seat) { ask(seat, net::Hint{}); }
    /// The tick to draw now, with its fraction, and never before that of `shown`. It stands still
    /// in a pause or a rehearsal, and keeps the speed of a replay.
    double moment() const { return _match.moment(); }
    /// Brings `shown` up to this moment. A game with motion calls it every frame.
    void passTime() { _match.passTime(); }

signals:
    void connected();
    void interactionAccepted(int seat);
    void interactionCancelled(int seat, const QString& reason);
    void boardChanged();
    void scoreChanged(int seat, int score);
    void powerUpReceived(int seat, const QString& kind);
    void latencyChanged();
    void gameOver();
    /// Another match has taken the place of the last, such as the next at a party's table.
    void matchChanged();
    /// Says who has left a match that goes on.
    void playerLeft(const QString& sentence);

    void phaseChanged();
    void roomChanged();
    void countdownChanged();
    void playersChanged();
    void timeChanged();
    void triesOutChanged();
    void characterChanged();

    /// Each event once, whether it was predicted or came from the host, before `boardChanged`.
    void cued(const conquer::Event& event);
    /// The next `boardChanged` does not follow from the last.
    void replaced();
    /// `canAct` has become true. Whatever a finger held before then, it holds no longer.
    void resumed();
    void hinted(const conquer::Action& action);
    void gestured(int seat, const conquer::Action& gesture);

protected:
    GameModel(std::unique_ptr<UpdateSource> source, QObject* parent);

    UpdateSource& source() const { return *_source; }

private:
    void followSource();
    void followMatch();
    void takeDestination(const client::Destination& destination);
    void takeUpdate(const net::Update& update);
    void takeRoundTrip(std::chrono::microseconds roundTrip);
    void takeFailure(const client::Failure& failure);
    void setPhase(Phase phase);
    void ask(Seat seat, const net::Command& command);
    const Ended* ending() const;
    QStringList namesOf(bool mine, bool ready) const;

    const std::unique_ptr<UpdateSource> _source;
    net::Update _update;
    Phase _phase = Idle;
    std::optional<Reason> _problem;
    Remedy _remedy = NoRemedy;
    int _latency = -1;
    bool _triesOut = false;
    int _character = -1;
    bool _isWaiting = false;

    LobbyModel _lobby{*_source, this};
    PartyModel _party{*_source, _lobby, this};
    NearbyModel _nearby{_source->directory(), this};
    ServerList _servers{_source->directory(), this};
    BluetoothSwitch _bluetooth{_source->directory(), this};
    RejoinOffer _offer{_source->directory(), this};
    Belongings _belongings{this};
    RoomLauncher _launcher{_source->player(), _nearby, _servers, _offer};
    RoomLocation _location{_servers};
    PredictedMatch _match{*_source, _update};
    PlayerList _players{this};
    ScoreHistory _scores;
    ClockModel _clock{this};
    /// Keeps `time` running while no update comes.
    QTimer _ticker;
};

} // namespace conquer::gui
