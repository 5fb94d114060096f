// A lightning obstacle, where it is at one moment.
#pragma once

#include "engine/bubbles/obstacle.h"

#include <QLineF>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace conquer::gui {

class BubblesArc : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Arcs come from a BubblesModel or a BubblesDraft.")

    Q_PROPERTY(QPointF centre READ centre NOTIFY moved)
    Q_PROPERTY(qreal length READ length NOTIFY stretched)
    /// Between its shortest and its longest.
    Q_PROPERTY(qreal usualLength READ usualLength NOTIFY reshaped)
    /// In degrees, clockwise from level.
    Q_PROPERTY(qreal angle READ angle NOTIFY turned)

public:
    using QObject::QObject;

    /// `moment` is a tick with its fraction.
    void show(const bubbles::Obstacle& obstacle, double moment);

    QPointF centre() const { return _line.center(); }
    qreal length() const { return _length; }
    qreal usualLength() const { return _usualLength; }
    qreal angle() const { return _angle; }
    qreal distanceTo(QPointF place) const;

signals:
    void moved();
    void stretched();
    void reshaped();
    void turned();

private:
    QLineF _line;
    qreal _length = 0;
    qreal _usualLength = 0;
    qreal _angle = 0;
};

} // namespace conquer::gui
