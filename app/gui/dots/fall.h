// Drops an item from one row of a board to another, and lets it bounce. Dozens begin in one frame,
// and as many of QML's animations would take a millisecond to start.
#pragma once

#include <QAbstractAnimation>
#include <QPointer>
#include <QQuickItem>

namespace conquer::gui {

class Fall : public QAbstractAnimation {
    Q_OBJECT
    QML_ELEMENT

    /// Its `y` is set, and its `scale` while it grows in over the board's top edge.
    Q_PROPERTY(QQuickItem* target MEMBER _target NOTIFY changed REQUIRED)
    Q_PROPERTY(qreal cell MEMBER _cell NOTIFY changed REQUIRED)
    /// In milliseconds. It falls one row in this time, and further under the same gravity.
    Q_PROPERTY(int fallTime MEMBER _fallTime NOTIFY changed)
    /// For each half of the bounce, whose height is in rows.
    Q_PROPERTY(int bounceTime MEMBER _bounceTime NOTIFY changed)
    Q_PROPERTY(qreal bounce MEMBER _bounce NOTIFY changed)

public:
    explicit Fall(QObject* parent = nullptr);

    /// From wherever it is.
    Q_INVOKABLE void to(int row);
    /// As a new piece. Rows above the board are negative.
    Q_INVOKABLE void enter(int from, int row);

    int duration() const override { return _dropTime + (2 * _bounceTime); }

signals:
    void changed();

private:
    void updateCurrentTime(int time) override;
    void place();

    QPointer<QQuickItem> _target;
    qreal _cell = 0;
    int _fallTime = 0;
    int _bounceTime = 0;
    qreal _bounce = 0;
    qreal _from = 0;
    qreal _shown = 0;
    int _to = 0;
    int _dropTime = 0;
    bool _isOnBoard = true;
};

} // namespace conquer::gui
