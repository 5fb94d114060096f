// Input for one player of Dots. It turns their finger, mouse or keys into commands that link and
// clear dots. Positions are in cells.
#pragma once

#include "app/gui/dots/dots_model.h"
#include "engine/dots/actions.h"

#include <QRectF>

namespace conquer::gui {

class DotsHand : public QObject {
    Q_OBJECT
    QML_ELEMENT

    Q_PROPERTY(
        conquer::gui::DotsModel* board READ board WRITE setBoard NOTIFY boardChanged REQUIRED)
    Q_PROPERTY(int seat MEMBER _seat NOTIFY seatChanged)
    /// The cells in which this hand may start a chain. All of them, if it is empty.
    Q_PROPERTY(QRectF home MEMBER _home NOTIFY homeChanged)
    /// Which way the finger is pressed against the edge of the screen: -1, 0 or 1 on each axis.
    Q_PROPERTY(QPointF edge READ edge WRITE setEdge NOTIFY edgeChanged)
    /// The touch point that this hand follows, or -1.
    Q_PROPERTY(int point READ point NOTIFY fingerChanged)
    Q_PROPERTY(bool dragging READ isDragging NOTIFY fingerChanged)
    /// Where the chain is being pulled to: the finger, or its mirror image when confused.
    Q_PROPERTY(QPointF pull READ pull NOTIFY fingerChanged)
    Q_PROPERTY(QPointF cursor READ cursor NOTIFY cursorChanged)

public:
    explicit DotsHand(QObject* parent = nullptr);

    /// Each ignores a touch point that is not this hand's.
    Q_INVOKABLE void press(int point, QPointF position);
    Q_INVOKABLE void drag(int point, QPointF position);
    Q_INVOKABLE void release(int point);

    /// Moves the cursor, and the chain with it.
    Q_INVOKABLE void step(int dx, int dy);
    /// Starts a chain at the cursor, or ends it.
    Q_INVOKABLE void toggle();
    /// For a screen reader: starts at this dot, extends to it, or ends on it.
    Q_INVOKABLE void choose(QPointF cell);

    /// Ends any chain as if the finger had lifted.
    Q_INVOKABLE void lift();
    /// Ends any chain without clearing it. Tells whether there was one.
    Q_INVOKABLE bool cancel();

    DotsModel* board() const { return _board; }
    void setBoard(DotsModel* board);
    QPointF edge() const { return _edge; }
    void setEdge(QPointF edge);
    int point() const { return _point; }
    bool isDragging() const { return _point >= 0 && _hasBegun && chain(); }
    QPointF pull() const;
    QPointF cursor() const;

signals:
    void boardChanged();
    void seatChanged();
    void homeChanged();
    void edgeChanged();
    void fingerChanged();
    void cursorChanged();

private:
    void followGame();
    const dots::State* state() const;
    /// Null unless this seat is drawing one.
    const dots::Chain* chain() const;
    bool isHome(dots::Cell cell) const;
    bool act(const dots::Action& action);
    bool begin(dots::Cell cell, bool quietly);
    bool moveToward(dots::Cell pointed);
    void stepAtEdge();
    bool end(const dots::Action& action);

    QPointer<DotsModel> _board;
    QMetaObject::Connection _resumption;
    int _seat = 0;
    QRectF _home;

    int _point = -1;
    bool _hasBegun = false;
    QPointF _finger;
    /// How far steps at the edge have taken the pointer beyond the finger.
    QPointF _beyond;
    QPointF _edge;
    QTimer _edgeTimer;

    std::optional<dots::Cell> _cursor;
};

} // namespace conquer::gui
