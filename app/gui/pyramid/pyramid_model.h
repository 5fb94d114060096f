// A match of Pyramid, as its views bind to it. A whole turn can arrive at once, so this keeps a
// state of its own, which follows the game's one event at a time and always ends equal to it.
#pragma once

#include "app/gui/match/game_model.h"
#include "app/gui/pyramid/pyramid_side.h"
#include "engine/pyramid/rules.h"

#include <QPointer>

#include <deque>

namespace conquer::gui {

class PyramidModel : public QObject {
    Q_OBJECT
    QML_ELEMENT

    Q_PROPERTY(conquer::gui::GameModel* game READ game WRITE setGame NOTIFY gameChanged)
    /// The milliseconds of a beat. With 0, everything is shown as it arrives.
    Q_PROPERTY(int pace MEMBER _pace NOTIFY paceChanged)
    /// Mine, or for a spectator seat 0's.
    Q_PROPERTY(conquer::gui::PyramidSide* nearSide READ nearSide CONSTANT)
    Q_PROPERTY(conquer::gui::PyramidSide* farSide READ farSide CONSTANT)
    /// -1 once the match is over.
    Q_PROPERTY(int turn READ turn NOTIFY turnChanged)
    /// False from the pass on, while the strikes are shown.
    Q_PROPERTY(bool myTurn READ isMyTurn NOTIFY changed)
    /// On my turn, what ending it now would do. See forecastFor.
    Q_PROPERTY(QVariantList forecast READ forecast NOTIFY changed)
    /// Something that has happened is still being shown.
    Q_PROPERTY(bool busy READ isBusy NOTIFY busyChanged)
    /// Of the turn that is shown, or -1 if it has no limit.
    Q_PROPERTY(int secondsLeft READ secondsLeft NOTIFY secondsLeftChanged)
    /// The latest last, each with `text` and `seat`.
    Q_PROPERTY(QVariantList log READ log NOTIFY logChanged)

public:
    explicit PyramidModel(QObject* parent = nullptr);

    /// Skips to the present. What is skipped gets its line in the log, and no signal.
    Q_INVOKABLE void catchUp();
    /// A line to type into a Rehearsal: a legal "grind", "play" or "ability" of that seat, or
    /// nothing. A play goes into `lane` if that is free.
    Q_INVOKABLE QString legalLine(int seat, const QString& verb, int lane) const;

    GameModel* game() const { return _game; }
    void setGame(GameModel* game);
    PyramidSide* nearSide() { return &_near; }
    PyramidSide* farSide() { return &_far; }
    int turn() const;
    bool isMyTurn() const;
    QVariantList forecast() const;
    bool isBusy() const { return _isBusy; }
    int secondsLeft() const { return _secondsLeft; }
    QVariantList log() const { return _log; }
    const pyramid::State& presented() const { return _state; }

signals:
    void gameChanged();
    void paceChanged();
    void changed();
    void turnChanged();
    void busyChanged();
    void secondsLeftChanged();
    void logChanged();

    /// Each comes after the sides show what it did. A `lane` of -1 is the player, or no target.
    void dealt(int seat);
    void revealed(int seat);
    void ground(int seat, int uid, int gain);
    void played(int seat, int lane, int uid);
    void used(int seat, int ability, int targetSeat, int lane);
    /// A spell, on a lane of that seat's.
    void cast(int seat, const QVariantMap& face, int targetSeat, int lane);
    void arranged(int seat);
    void shuffled(int seat);
    void passed(int seat, bool timedOut);
    void turnBegan(int seat);
    void struck(int seat, int lane);
    void wounded(int seat, int lane, int amount, bool blocked);
    void healed(int seat, int amount);
    void died(int seat, int lane);
    void summoned(int seat, int lane);
    void favoured(int seat, int lane);

private:
    const pyramid::State* latest() const;
    bool isMine(Seat seat) const;
    Seat me() const;
    void enqueue(const Event& event);
    void startOver();
    void follow();
    /// Whether the match is over, and the next will not wait for this screen.
    bool isHurried() const;
    void hurry();
    void advance();
    std::optional<pyramid::Event> applyNext();
    void announce(const pyramid::Event& event);
    void show();
    void showClock();
    void showBusy();
    void takeGesture(Seat seat, const Action& gesture);

    QPointer<GameModel> _game;
    int _pace = 0;
    pyramid::State _state;
    std::deque<pyramid::Event> _queue;
    QTimer _beat;
    bool _isStriking = false;
    bool _isBusy = false;
    int _announcedTurn = -1;
    int _secondsLeft = -1;
    QVariantList _log;
    PyramidSide _near{this};
    PyramidSide _far{this};
};

} // namespace conquer::gui
