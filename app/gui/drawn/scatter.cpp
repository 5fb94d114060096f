#include "app/gui/drawn/scatter.h"

namespace conquer::gui {

Scatter::Scatter(QQuickItem* parent) : DrawnImage(parent) {
    for (const auto changed :
         {&Scatter::placesChanged, &Scatter::pitchChanged, &Scatter::copyScaleChanged}) {
        connect(this, changed, this, &QQuickItem::update);
    }
}

std::optional<DrawnItem::Look> Scatter::look(qreal pixelRatio) const {
    std::optional<Look> all = DrawnImage::look(pixelRatio);
    if (!all || _places.isEmpty()) {
        return std::nullopt;
    }
    const QPointF middle = all->place.center();
    all->place.setSize(all->place.size() * _copyScale);
    all->place.moveCenter(middle);
    all->copies.clear();
    for (const QVariant& place : _places) {
        const QPointF shift = place.toPointF() * _pitch;
        all->copies.append({shift, shift});
    }
    return all;
}

} // namespace conquer::gui
