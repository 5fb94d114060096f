// Shows one drawing in many places, which is far quicker than an item for each.
#pragma once

#include "app/gui/drawn/drawn_image.h"

namespace conquer::gui {

class Scatter : public conquer::gui::DrawnImage {
    Q_OBJECT
    QML_ELEMENT

    /// Points, by which the copies are moved from the item's own place, in units of `pitch`.
    Q_PROPERTY(QVariantList places MEMBER _places NOTIFY placesChanged)
    Q_PROPERTY(qreal pitch MEMBER _pitch NOTIFY pitchChanged)
    /// Each copy is scaled by this about its middle.
    Q_PROPERTY(qreal copyScale MEMBER _copyScale NOTIFY copyScaleChanged)

public:
    explicit Scatter(QQuickItem* parent = nullptr);

signals:
    void placesChanged();
    void pitchChanged();
    void copyScaleChanged();

private:
    std::optional<Look> look(qreal pixelRatio) const override;

    QVariantList _places;
    qreal _pitch = 1;
    qreal _copyScale = 1;
};

} // namespace conquer::gui
