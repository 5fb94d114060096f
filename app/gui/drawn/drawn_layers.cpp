#include "app/gui/drawn/drawn_layers.h"

#include "app/gui/skin/drawing.h"

namespace conquer::gui {

DrawnLayers::DrawnLayers(QQuickItem* parent) : DrawnImage(parent) {
    for (const auto changed : {&DrawnLayers::skinChanged, &DrawnLayers::layersChanged,
                               &DrawnLayers::svgChanged, &DrawnLayers::inkChanged}) {
        connect(this, changed, this, &DrawnLayers::forgetPicture);
    }
}

QUrl DrawnLayers::picture() const {
    if (_layers.isEmpty() && _svg.isEmpty()) {
        return {};
    }
    QVariantMap recipe{{"layers", _layers}};
    if (!_svg.isEmpty()) {
        recipe["svg"] = _svg;
    }
    if (_ink.isValid()) {
        recipe["ink"] = _ink.name();
    }
    return DrawingProvider::urlOf(_skin, recipe);
}

} // namespace conquer::gui
