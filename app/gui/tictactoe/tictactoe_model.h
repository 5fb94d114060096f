// A match of tic-tac-toe, as its views bind to it. Cells count row by row from the top left.
#pragma once

#include "app/gui/match/game_model.h"
#include "engine/tictactoe/rules.h"

#include <QPointer>

namespace conquer::gui {

class TicTacToeModel : public QObject {
    Q_OBJECT
    QML_ELEMENT

    Q_PROPERTY(conquer::gui::GameModel* game READ game WRITE setGame NOTIFY gameChanged)
    /// The seat that has marked each cell, or -1. Seat 0 is X.
    Q_PROPERTY(QVariantList cells READ cells NOTIFY changed)
    /// -1 once the match is over.
    Q_PROPERTY(int turn READ turn NOTIFY changed)
    Q_PROPERTY(bool myTurn READ isMyTurn NOTIFY changed)
    /// Of cells: 3, 9 or 15.
    Q_PROPERTY(int side READ side NOTIFY sideChanged)
    /// In Ultimate, by small board: the seat that has won it or -1, and whether the next mark may
    /// go there. Otherwise empty.
    Q_PROPERTY(QList<int> owners READ owners NOTIFY ownersChanged)
    Q_PROPERTY(QList<bool> openBoards READ openBoards NOTIFY changed)
    /// On a large board the cell of the latest mark, and otherwise -1.
    Q_PROPERTY(int last READ last NOTIFY changed)
    /// The cells that won, or none.
    Q_PROPERTY(QList<int> line READ line NOTIFY lineChanged)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    /// The cell that was suggested for this move, or -1.
    Q_PROPERTY(int hint READ hint NOTIFY hintChanged)

public:
    using QObject::QObject;

    Q_INVOKABLE void mark(int cell);
    Q_INVOKABLE void askForHint();

    GameModel* game() const { return _game; }
    void setGame(GameModel* game);
    QVariantList cells() const { return _cells; }
    int turn() const { return _turn; }
    bool isMyTurn() const { return isMine(_turn) && !_game->isReplay(); }
    QList<int> line() const { return _line; }
    int side() const { return _state.side(); }
    QList<int> owners() const { return _owners; }
    QList<bool> openBoards() const { return _openBoards; }
    int last() const { return _state.last.value_or(-1); }
    bool canUndo() const;
    int hint() const { return _hint; }

signals:
    void gameChanged();
    void changed();
    /// Each by itself, since every square depends on them and a move seldom changes them.
    void sideChanged();
    void ownersChanged();
    void lineChanged();
    void hintChanged();
    /// A move as it is made, before `changed`. Not for one that is only caught up on.
    void marked(int seat, int cell);
    void undone();

private:
    void show();
    void setHint(int cell);
    bool isMine(Seat seat) const;

    QPointer<GameModel> _game;
    QVariantList _cells = QVariantList(9, -1);
    tictactoe::State _state;
    int _turn = -1;
    QList<int> _owners;
    QList<bool> _openBoards;
    QList<int> _line;
    int _hint = -1;
};

} // namespace conquer::gui
