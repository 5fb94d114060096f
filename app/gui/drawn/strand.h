// A line with round ends and corners through some places, which is far quicker than an item for
// each stretch.
#pragma once

#include "app/gui/drawn/drawn_item.h"

namespace conquer::gui {

class Strand : public conquer::gui::DrawnItem {
    Q_OBJECT
    QML_ELEMENT

    /// Points, measured from the item's own place in units of `pitch`. It takes two to make a line.
    Q_PROPERTY(QVariantList places MEMBER _places NOTIFY placesChanged)
    Q_PROPERTY(qreal pitch MEMBER _pitch NOTIFY pitchChanged)
    Q_PROPERTY(qreal thickness MEMBER _thickness NOTIFY thicknessChanged)
    Q_PROPERTY(QColor color MEMBER _color NOTIFY colorChanged)

public:
    explicit Strand(QQuickItem* parent = nullptr);

signals:
    void placesChanged();
    void pitchChanged();
    void thicknessChanged();
    void colorChanged();

private:
    QPolygonF corners() const;
    std::optional<Look> look(qreal pixelRatio) const override;
    QImage draw(QSize pixels, qreal pixelRatio) const override;
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) override;

    QVariantList _places;
    qreal _pitch = 1;
    qreal _thickness = 1;
    QColor _color;
};

} // namespace conquer::gui
