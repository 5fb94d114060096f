// One row of a party's standings, as a screen shows it.
#pragma once

#include "net/core/wire/party_news.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace conquer::gui {

class ContestantModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Contestants come from a party's standings.")

    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(int character READ character NOTIFY changed)
    Q_PROPERTY(bool mine READ isMine NOTIFY changed)
    Q_PROPERTY(int attendee READ attendee NOTIFY changed)
    Q_PROPERTY(int row READ row NOTIFY changed)
    Q_PROPERTY(int place READ place NOTIFY changed)
    Q_PROPERTY(int points READ points NOTIFY changed)
    Q_PROPERTY(int gained READ gained NOTIFY changed)
    Q_PROPERTY(int docked READ docked NOTIFY changed)
    Q_PROPERTY(int climb READ climb NOTIFY changed)
    Q_PROPERTY(int team READ team NOTIFY changed)
    Q_PROPERTY(int table READ table NOTIFY changed)
    Q_PROPERTY(QString headStart READ headStart NOTIFY changed)
    Q_PROPERTY(bool hasStandIn READ hasStandIn NOTIFY changed)
    Q_PROPERTY(bool playsOff READ playsOff NOTIFY changed)
    Q_PROPERTY(QString award READ award NOTIFY changed)
    Q_PROPERTY(QString awardDetail READ awardDetail NOTIFY changed)

public:
    using QObject::QObject;

    /// `row` counts from 0, and unlike a place is never shared.
    void set(const net::Contestant& facts, int row, bool isMine);

    QString name() const;
    int character() const { return _facts.character; }
    bool isMine() const { return _isMine; }
    int attendee() const { return _facts.attendee; }
    int row() const { return _row; }
    int place() const { return _facts.place; }
    int points() const { return _facts.points; }
    int gained() const { return _facts.gained; }
    int docked() const { return _facts.docked.value_or(0); }
    int climb() const { return _facts.climb; }
    int team() const { return _facts.team; }
    int table() const { return _facts.table.value_or(-1); }
    QString headStart() const;
    bool hasStandIn() const { return _facts.hasStandIn; }
    bool playsOff() const { return _facts.playsOff; }
    QString award() const;
    QString awardDetail() const;

signals:
    void changed();

private:
    net::Contestant _facts;
    int _row = 0;
    bool _isMine = false;
};

} // namespace conquer::gui
