// The players of the current match, each as a PlayerModel, and who among them is "me".
#pragma once

#include "app/gui/common/object_list.h"
#include "app/gui/match/player_model.h"
#include "net/core/guest/update.h"

namespace conquer::gui {

class PlayerList : public QObject {
    Q_OBJECT

public:
    /// `owner` is the parent of the models, as QML sees them.
    explicit PlayerList(QObject* owner) : _players(owner) {}

    /// `state` is the one on the screen, which may be ahead of the update's.
    void show(const net::Update& update, const State& state);

    int size() const { return _players.size(); }
    /// Null if there is no such seat.
    PlayerModel* at(int seat) const { return _players.at(seat); }
    /// The first of this device's seats. Null for a spectator.
    PlayerModel* me() const { return _me; }
    QQmlListProperty<PlayerModel> forQml() { return _players.property(); }

signals:
    /// Their number has changed, or `me` has.
    void changed();
    void scoreChanged(int seat, int score);
    void playerLeft(const QString& sentence);

private:
    struct Name {
        std::string given;
        QString shown;
        QString initial;
        /// For a room that gives none.
        net::Character character = 0;
    };

    const Name& nameOf(const Table& table, Seat seat);

    ObjectList<PlayerModel> _players;
    PlayerModel* _me = nullptr;
    /// By seat. Making a name fit to show is too slow to do at every tick.
    std::vector<Name> _names;
};

} // namespace conquer::gui
