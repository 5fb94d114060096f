// A match of Dots, as its views need it: the dots, each seat, and a signal for each thing to
// animate. docs/views/dots.md describes what it offers to QML.
#pragma once

#include "app/gui/dots/dot_list.h"
#include "app/gui/dots/dots_seat.h"
#include "app/gui/match/game_model.h"

#include <QPointer>

namespace conquer::gui {

class DotsModel : public QObject {
    Q_OBJECT
    QML_ELEMENT

    Q_PROPERTY(conquer::gui::GameModel* game READ game WRITE setGame NOTIFY gameChanged REQUIRED)
    Q_PROPERTY(QObject* dots READ dotList CONSTANT)
    Q_PROPERTY(QQmlListProperty<conquer::gui::DotsSeat> seats READ seats NOTIFY seatsChanged)
    Q_PROPERTY(conquer::gui::DotsSeat* mine READ mine NOTIFY seatsChanged)
    Q_PROPERTY(int columns READ columns NOTIFY termsChanged)
    Q_PROPERTY(int rows READ rows NOTIFY termsChanged)
    /// Row by row: each dot's colour, and `powerStep` times its Power.
    Q_PROPERTY(QVariantList cells READ cells NOTIFY cellsChanged)
    Q_PROPERTY(int powerStep READ powerStep CONSTANT)
    Q_PROPERTY(Mode mode READ mode NOTIFY termsChanged)
    Q_PROPERTY(int target READ target NOTIFY termsChanged)
    Q_PROPERTY(int timeLeft READ timeLeft NOTIFY timeLeftChanged)
    /// Of the journey, or 0.
    Q_PROPERTY(int level READ level NOTIFY questChanged)
    /// Of a daily board, such as "2027-01-31", or empty.
    Q_PROPERTY(QString day READ day NOTIFY questChanged)
    /// Each has `kind`, which is a colour or a Piece, and `left`.
    Q_PROPERTY(QVariantList goals READ goals NOTIFY questChanged)
    /// Row by row: the layers of ice. Empty if there are none.
    Q_PROPERTY(QList<int> ice READ ice NOTIFY questChanged)
    /// In a level or on a daily board: the colour of each chain so far.
    Q_PROPERTY(QList<int> trail READ trail NOTIFY questChanged)
    /// What winning the level with the chains that are left is worth.
    Q_PROPERTY(int stars READ stars NOTIFY questChanged)

public:
    enum Mode { Race, Timed, Moves };
    Q_ENUM(Mode)
    enum Power { None, Freeze, Confuse };
    Q_ENUM(Power)
    enum Loss { Released, Broken, Timeout, Frozen, Finished };
    Q_ENUM(Loss)
    /// They follow the colours.
    enum Piece { Anchor = 6, Rock, Ice };
    Q_ENUM(Piece)

    using QObject::QObject;

    GameModel* game() const { return _game; }
    void setGame(GameModel* game);
    /// Null unless the game model is showing Dots.
    const dots::State* state() const;

    QObject* dotList() { return &_dots; }
    QQmlListProperty<DotsSeat> seats() { return _seats.property(); }
    Q_INVOKABLE conquer::gui::DotsSeat* seat(int number) const { return _seats.at(number); }
    DotsSeat* mine() const { return _mine; }
    int columns() const { return _terms.columns; }
    int rows() const { return _terms.rows; }
    QVariantList cells() const { return _cells; }
    int powerStep() const { return 8; }
    Mode mode() const { return _terms.mode; }
    int target() const { return _terms.target; }
    int timeLeft() const { return _timeLeft; }
    int level() const { return _quest.level; }
    QString day() const;
    QVariantList goals() const;
    QList<int> ice() const { return {_quest.ice.begin(), _quest.ice.end()}; }
    QList<int> trail() const;
    int stars() const;

signals:
    void linked(int seat, int length, QPointF cell, int colour);
    void unlinked(int seat, int length);
    void looped(int seat);
    void cleared(int seat, const QVariantList& cells, int colour, int points);
    /// `why` is a Loss, and `by` a seat or -1.
    void dropped(int seat, int why, int by, const QVariantList& cells, int colour);
    void hit(int seat, int by, int power, bool shielded);
    void shuffled();
    void lastCall();

    void gameChanged();
    void seatsChanged();
    void termsChanged();
    void cellsChanged();
    void timeLeftChanged();
    void questChanged();

private:
    struct Terms {
        int columns = 1;
        int rows = 1;
        Mode mode = Race;
        int target = 1;
        bool operator==(const Terms&) const = default;
    };

    void cue(const Event& event);
    void show();
    void showTimers();

    QPointer<GameModel> _game;
    DotList _dots{this};
    ObjectList<DotsSeat> _seats{this};
    DotsSeat* _mine = nullptr;
    Terms _terms;
    QVariantList _cells;
    int _timeLeft = -1;
    dots::Quest _quest;
    /// By seat, as last shown or cued.
    std::vector<int> _scores;
};

} // namespace conquer::gui
