// One side of Pyramid's table: the near one, or the far one.
#pragma once

#include "app/gui/pyramid/pyramid_piece.h"

#include <QPointF>
#include <QTimer>

namespace conquer::gui {

class PyramidSide : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Sides come from a PyramidModel.")

    Q_PROPERTY(int seat READ seat NOTIFY seatChanged)
    Q_PROPERTY(QVariant champion READ champion NOTIFY championChanged)
    Q_PROPERTY(int health READ health NOTIFY changed)
    Q_PROPERTY(int fullHealth READ fullHealth NOTIFY changed)
    Q_PROPERTY(int dust READ dust NOTIFY changed)
    Q_PROPERTY(int fullDust READ fullDust NOTIFY changed)
    Q_PROPERTY(int deckSize READ deckSize NOTIFY changed)
    Q_PROPERTY(int pyramidSize READ pyramidSize NOTIFY changed)
    /// The width of the pyramid's shape, in cards.
    Q_PROPERTY(int span READ span NOTIFY changed)
    Q_PROPERTY(int turns READ turns NOTIFY changed)
    Q_PROPERTY(int played READ played NOTIFY changed)
    Q_PROPERTY(int slain READ slain NOTIFY changed)
    /// The card that this player is moving on another device, or 0, and where, from 0 to 1.
    Q_PROPERTY(int carried READ carried NOTIFY carriedChanged)
    Q_PROPERTY(QPointF carriedAt READ carriedAt NOTIFY carriedChanged)

public:
    explicit PyramidSide(QObject* parent);

    /// One of six. A card keeps its piece for as long as it is in the pyramid.
    Q_INVOKABLE conquer::gui::PyramidPiece* card(int index) const { return _cards.value(index); }
    Q_INVOKABLE conquer::gui::PyramidPiece* lane(int index) const { return _lanes.value(index); }

    void show(const pyramid::State& state, Seat seat, bool showsFaces);
    /// A gesture may be lost, so the card goes home unless this is repeated.
    void carry(int uid, QPointF at);
    void putBack();

    int seat() const { return _seat; }
    QVariantMap champion() const { return _champion; }
    int health() const { return _army.health; }
    int fullHealth() const { return _army.fullHealth; }
    int dust() const { return _side.dust; }
    int fullDust() const { return _side.fullDust; }
    int deckSize() const { return static_cast<int>(_side.deck.size()); }
    int pyramidSize() const { return static_cast<int>(_side.pyramid.size()); }
    int span() const;
    int turns() const { return _side.turns; }
    int played() const { return _side.played; }
    int slain() const { return _side.slain; }
    int carried() const { return _carried; }
    QPointF carriedAt() const { return _carriedAt; }

signals:
    void changed();
    void seatChanged();
    void championChanged();
    void carriedChanged();

private:
    void showCards(bool showsFaces);
    /// All that `changed` stands for.
    std::array<int, 10> figures() const;

    Seat _seat = 0;
    pyramid::Side _side;
    pyramid::Army _army;
    QVariantMap _champion;
    QList<PyramidPiece*> _cards;
    QList<PyramidPiece*> _lanes;
    int _carried = 0;
    QPointF _carriedAt;
    QTimer _lapse;
};

} // namespace conquer::gui
