// One table of a party as a game model, so that a big screen can show it in the game's own views.
// It is told only what any spectator is, and nobody can act in it.
#pragma once

#include "app/gui/match/game_model.h"

#include <QPointer>

namespace conquer::gui {

// The base is named in full, because that is how Qt 6.4's tools look it up.
class TableModel : public conquer::gui::GameModel {
    Q_OBJECT
    QML_ELEMENT

    /// Neither can be changed once both are set.
    Q_PROPERTY(conquer::gui::PartyModel* of MEMBER _of NOTIFY placeChanged REQUIRED)
    Q_PROPERTY(int table MEMBER _table NOTIFY placeChanged REQUIRED)
    /// By seat: the matches won at it in this round.
    Q_PROPERTY(QList<int> wins READ wins NOTIFY winsChanged)

public:
    explicit TableModel(QObject* parent = nullptr);

    QList<int> wins() const { return _wins; }

signals:
    void placeChanged();
    void winsChanged();

private:
    void follow();
    void showWins();

    PartyModel* _of = nullptr;
    QPointer<PartyModel> _followed;
    int _table = -1;
    QList<int> _wins;
};

} // namespace conquer::gui
