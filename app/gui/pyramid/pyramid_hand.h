// Input for the player of Pyramid: which card or ability they have picked up, where it may go, and
// the commands that result. It is not a hand of cards. The engine decides what is legal.
#pragma once

#include "app/gui/pyramid/pyramid_model.h"

namespace conquer::gui {

class PyramidHand : public QObject {
    Q_OBJECT
    QML_ELEMENT

    Q_PROPERTY(conquer::gui::PyramidModel* duel READ duel WRITE setDuel NOTIFY duelChanged)
    /// The UID of the card that is picked, or 0.
    Q_PROPERTY(int card READ card NOTIFY changed)
    /// The ability that awaits a target, or -1.
    Q_PROPERTY(int ability READ ability NOTIFY changed)
    /// Every legal move but the shuffles, as `describeMove` gives them.
    Q_PROPERTY(QVariantList moves READ moves NOTIFY changed)
    /// The pyramid in each shape, as `describeShape` gives them.
    Q_PROPERTY(QVariantList shapes READ shapes NOTIFY changed)
    Q_PROPERTY(int arrangeCost READ arrangeCost NOTIFY changed)
    /// The piles that may be shuffled, of "pyramid" and "deck".
    Q_PROPERTY(QStringList piles READ piles NOTIFY changed)
    /// The move that was suggested, or nothing.
    Q_PROPERTY(QVariant hint READ hint NOTIFY hintChanged)
    /// For a lesson: only a move with the verb of the hint is made, and a play only in its lane if
    /// that faces a minion.
    Q_PROPERTY(bool strict MEMBER _isStrict NOTIFY strictChanged)

public:
    explicit PyramidHand(QObject* parent = nullptr);

    /// Each tells whether it was allowed. An ability that needs no target is used at once.
    Q_INVOKABLE bool pickCard(int uid);
    Q_INVOKABLE bool pickAbility(int index);
    Q_INVOKABLE bool putInLane(int lane, bool enemy);
    Q_INVOKABLE bool grind();
    Q_INVOKABLE bool arrange(int shape);
    Q_INVOKABLE bool shuffle(const QString& pile);
    /// While earlier turns are being shown it only skips them, so a double tap loses no turn.
    Q_INVOKABLE void endTurn();
    /// Shows the others where the picked card is, from 0 to 1.
    Q_INVOKABLE void carry(QPointF at);
    Q_INVOKABLE void letGo();
    Q_INVOKABLE void askForHint();
    /// Makes `plainMove` the hint, and tells whether there is one.
    Q_INVOKABLE bool suggest(const QString& verb, int lane);

    PyramidModel* duel() const { return _duel; }
    void setDuel(PyramidModel* duel);
    int card() const { return _card; }
    int ability() const { return _ability; }
    QVariantList moves() const { return _moves; }
    QVariantList shapes() const;
    int arrangeCost() const { return _duel ? side().arrangeCost() : 0; }
    QStringList piles() const;
    QVariantMap hint() const { return _hint; }

signals:
    void duelChanged();
    void changed();
    void hintChanged();
    void strictChanged();
    void refused(const QString& sentence);
    /// As `describeMove` gives it.
    void moved(const QVariantMap& move);

private:
    Seat seat() const { return _duel->nearSide()->seat(); }
    const pyramid::Side& side() const { return _duel->presented().sides.at(seat()); }
    void watchGame();
    void review();
    bool getReady();
    bool allows(const pyramid::Action& move);
    bool make(const pyramid::Action& move);
    void setHint(const QVariantMap& hint);
    void sendHold();
    void stopCarrying();

    QPointer<PyramidModel> _duel;
    QPointer<GameModel> _game;
    int _card = 0;
    int _ability = -1;
    QVariantList _moves;
    QVariantMap _hint;
    bool _isStrict = false;

    std::optional<pyramid::Hold> _hold;
    bool _hasMoved = false;
    int _ticksAtRest = 0;
    QTimer _throttle;
};

} // namespace conquer::gui
