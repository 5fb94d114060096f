// Input for one player of Arena. It turns keys, a stick and a pointer into steering commands, in
// that order of precedence, and sends only what has changed.
#pragma once

#include "app/gui/arena/arena_steering_throttle.h"
#include "app/gui/arena/arena_view.h"

#include <QTimer>

#include <map>

namespace conquer::gui {

class ArenaHand : public QObject {
    Q_OBJECT
    QML_ELEMENT

    Q_PROPERTY(conquer::gui::ArenaView* view READ view WRITE setView NOTIFY viewChanged REQUIRED)
    /// It does nothing while this is -1.
    Q_PROPERTY(int seat MEMBER _seat NOTIFY changed)
    /// The way that the stick is pushed, or (0, 0).
    Q_PROPERTY(QPointF stick MEMBER _stick NOTIFY changed)
    /// While `pointing`, the circle heads for this point of the view, and stops on it.
    Q_PROPERTY(QPointF pointer MEMBER _pointer NOTIFY changed)
    Q_PROPERTY(bool pointing MEMBER _isPointing NOTIFY changed)
    Q_PROPERTY(bool boosting MEMBER _isBoosting NOTIFY changed)

public:
    explicit ArenaHand(QObject* parent = nullptr);

    ArenaView* view() const { return _view; }
    void setView(ArenaView* view);

    /// `key` is any number that tells it from the other keys.
    Q_INVOKABLE void pressKey(int key, QPointF way);
    Q_INVOKABLE void releaseKey(int key);
    Q_INVOKABLE void releaseKeys();

signals:
    void viewChanged();
    void changed();

private:
    GameModel* game() const;
    void send(bool isUrgent);
    void takeUp();
    QPointF way();

    QPointer<ArenaView> _view;
    /// The game whose state the pacer was last told.
    QPointer<GameModel> _known;
    ArenaSteeringThrottle _pacer;
    QTimer _wait;
    std::map<int, QPointF> _keys;
    int _seat = -1;
    QPointF _stick;
    QPointF _pointer;
    bool _isPointing = false;
    bool _hasArrived = false;
    bool _isBoosting = false;
    bool _sentBoost = false;
};

} // namespace conquer::gui
