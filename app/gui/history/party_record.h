// A party in the history: its standings, and the matches of it that were kept.
#pragma once

#include "app/gui/history/archive.h"
#include "app/gui/match/game_model.h"
#include "app/gui/party/standings_model.h"

namespace conquer::gui {

class PartyRecord : public QObject {
    Q_OBJECT
    QML_ELEMENT

    Q_PROPERTY(conquer::gui::StandingsModel* standings READ standings CONSTANT)
    /// As a row of HistoryModel has it. Empty until it is loaded.
    Q_PROPERTY(QVariantMap summary MEMBER _summary NOTIFY changed)
    /// Each has `matchId` and `summary`, the first round first.
    Q_PROPERTY(QVariantList matches MEMBER _matches NOTIFY changed)
    Q_PROPERTY(QString problem MEMBER _problem NOTIFY changed)
    /// It was broken off, and has rounds left.
    Q_PROPERTY(bool canTakeUp READ canTakeUp NOTIFY changed)

public:
    using QObject::QObject;

    Q_INVOKABLE void open(conquer::gui::Archive* archive, const QString& matchId);
    /// Opens a lobby for the rest of it. `name` is for a player who only watched it.
    Q_INVOKABLE void takeUp(conquer::gui::GameModel* game, const QString& name);

    StandingsModel* standings() { return &_standings; }
    bool canTakeUp() const { return _plan.has_value(); }

signals:
    void changed();

private:
    void show(const std::vector<store::StoredMatch>& rows);

    StandingsModel _standings{this};
    QVariantMap _summary;
    QVariantList _matches;
    QString _problem;
    std::optional<net::RoomPlan> _plan;
    std::string _ownName;
};

} // namespace conquer::gui
