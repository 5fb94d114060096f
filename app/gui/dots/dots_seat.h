// What QML shows of one player of Dots: their chain, the effects on them and their statistics.
// Times are in milliseconds.
#pragma once

#include "app/gui/match/player_model.h"
#include "engine/dots/state.h"

#include <QPoint>

namespace conquer::gui {

class DotsSeat : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Seats come from a DotsModel.")

    Q_PROPERTY(conquer::gui::PlayerModel* player READ player NOTIFY handChanged)
    Q_PROPERTY(QVariantList chain READ chain NOTIFY chainChanged)
    Q_PROPERTY(int colour READ colour NOTIFY chainChanged)
    Q_PROPERTY(bool mirrored READ isMirrored NOTIFY chainChanged)
    Q_PROPERTY(int pending READ pending NOTIFY handChanged)
    Q_PROPERTY(bool willFreeze READ willFreeze NOTIFY handChanged)
    Q_PROPERTY(bool willConfuse READ willConfuse NOTIFY handChanged)
    Q_PROPERTY(bool willBreak READ willBreak NOTIFY handChanged)
    Q_PROPERTY(int movesLeft READ movesLeft NOTIFY handChanged)
    Q_PROPERTY(int longestChain READ longestChain NOTIFY handChanged)
    Q_PROPERTY(int chainsCleared READ chainsCleared NOTIFY handChanged)
    Q_PROPERTY(int chainsBroken READ chainsBroken NOTIFY handChanged)
    Q_PROPERTY(int powerUps READ powerUps NOTIFY handChanged)
    Q_PROPERTY(int frozenLeft READ frozenLeft NOTIFY timersChanged)
    Q_PROPERTY(int frozenFor READ frozenFor NOTIFY timersChanged)
    Q_PROPERTY(int confusedLeft READ confusedLeft NOTIFY timersChanged)
    Q_PROPERTY(int confusedFor READ confusedFor NOTIFY timersChanged)
    Q_PROPERTY(bool freezeShield READ hasFreezeShield NOTIFY timersChanged)
    Q_PROPERTY(bool confuseShield READ hasConfuseShield NOTIFY timersChanged)
    Q_PROPERTY(int holdLeft READ holdLeft NOTIFY timersChanged)

public:
    using QObject::QObject;

    void show(const dots::State& state, PlayerModel* player);
    void showTimers(const dots::State& state, Seat seat);

    PlayerModel* player() const { return _hand.player; }
    /// The cells along the line, as points. A closed loop ends on a cell that it has passed.
    QVariantList chain() const { return _line.cells; }
    int colour() const { return _line.colour; }
    bool isMirrored() const { return _line.mirrored; }
    int pending() const { return _hand.pending; }
    bool willFreeze() const { return _hand.willFreeze; }
    bool willConfuse() const { return _hand.willConfuse; }
    bool willBreak() const { return _hand.willBreak; }
    int movesLeft() const { return _hand.movesLeft; }
    int longestChain() const { return _hand.longestChain; }
    int chainsCleared() const { return _hand.chainsCleared; }
    int chainsBroken() const { return _hand.chainsBroken; }
    int powerUps() const { return _hand.powerUps; }
    int frozenLeft() const { return _timers.frozenLeft; }
    int frozenFor() const { return _timers.frozenFor; }
    int confusedLeft() const { return _timers.confusedLeft; }
    int confusedFor() const { return _timers.confusedFor; }
    bool hasFreezeShield() const { return _timers.freezeShield; }
    bool hasConfuseShield() const { return _timers.confuseShield; }
    int holdLeft() const { return _timers.holdLeft; }

signals:
    void chainChanged();
    void handChanged();
    void timersChanged();

private:
    struct Line {
        QVariantList cells;
        int colour = 0;
        bool mirrored = false;
        bool operator==(const Line&) const = default;
    };
    struct Hand {
        PlayerModel* player = nullptr;
        int pending = 0;
        bool willFreeze = false;
        bool willConfuse = false;
        bool willBreak = false;
        int movesLeft = 0;
        int longestChain = 0;
        int chainsCleared = 0;
        int chainsBroken = 0;
        int powerUps = 0;
        bool operator==(const Hand&) const = default;
    };
    struct Timers {
        int frozenLeft = 0;
        int frozenFor = 0;
        int confusedLeft = 0;
        int confusedFor = 0;
        bool freezeShield = false;
        bool confuseShield = false;
        int holdLeft = -1;
        bool operator==(const Timers&) const = default;
    };

    Line _line;
    Hand _hand;
    Timers _timers;
};

QVariantList pointsOf(const std::vector<dots::Cell>& cells);

} // namespace conquer::gui
