// The standings of a party, whether it is being played or is in the history.
#pragma once

#include "app/gui/common/object_list.h"
#include "app/gui/party/contestant_model.h"

#include <QVariantList>

namespace conquer::gui {

class StandingsModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Standings come from a party.")

    /// In an order that does not follow the points, so that a view can let its rows change places.
    Q_PROPERTY(QQmlListProperty<conquer::gui::ContestantModel> contestants READ contestants NOTIFY
                   countChanged)
    Q_PROPERTY(int count READ count NOTIFY countChanged)
    /// The same, the best first.
    Q_PROPERTY(QVariantList ranked READ ranked NOTIFY changed)
    Q_PROPERTY(conquer::gui::ContestantModel* me READ me NOTIFY changed)
    /// Each has `team` and `points`, the best first. Empty without teams.
    Q_PROPERTY(QVariantList teams READ teams NOTIFY changed)

public:
    using QObject::QObject;

    /// `mine` is one of `rows`, or null.
    void show(const std::vector<net::Contestant>& rows, const net::Contestant* mine,
              const std::vector<net::TeamStanding>& teams = {});

    QQmlListProperty<ContestantModel> contestants() { return _contestants.property(); }
    int count() const { return _contestants.size(); }
    QVariantList ranked() const { return _ranked; }
    ContestantModel* me() const { return _me; }
    QVariantList teams() const { return _teams; }

signals:
    void countChanged();
    void changed();

private:
    ObjectList<ContestantModel> _contestants{this};
    QVariantList _ranked;
    QVariantList _teams;
    ContestantModel* _me = nullptr;
};

} // namespace conquer::gui
