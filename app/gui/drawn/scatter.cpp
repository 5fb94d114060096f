#include "app/gui/drawn/scatter.h"

namespace conquer::gui {

Scatter::Scatter(QQuickItem* parent) : DrawnImage(parent) {
    for (const auto changed :
         {&Scatter::placesChanged, &Scatter::pitchChanged, &Scatter::copyScaleChanged}) {
        connect(this, changed, this, &QQuickItem::update);
    }
}

std::optional<DrawnItem::Look> Scatter::look(qreal pixelRatio) const {
    std::optional<Look> copies = DrawnImage::look(pixelRatio);
    if (!copies || _places.isEmpty()) {
        return std::nullopt;
    }
    const QPointF middle = copies->place.center();
    copies->place.setSize(copies->place.size() * _copyScale);
    copies->place.moveCenter(middle);
    copies->shifts.clear();
    for (const QVariant& place : _places) {
        copies->shifts.append(place.toPointF() * _pitch);
    }
    return copies;
}

} // namespace conquer::gui
