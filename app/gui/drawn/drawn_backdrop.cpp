#include "app/gui/drawn/drawn_backdrop.h"

#include "app/gui/common/runtime.h"
#include "app/gui/skin/drawing.h"

namespace conquer::gui {

DrawnBackdrop::DrawnBackdrop(QQuickItem* parent) : DrawnImage(parent) {
    connect(this, &DrawnBackdrop::asynchronousChanged, this, &QQuickItem::update);
}

bool DrawnBackdrop::lags() const {
    // The software renderer would have to paint the whole window twice.
    return _isAsynchronous && !isInSoftware();
}

std::optional<DrawnItem::Look> DrawnBackdrop::look(qreal pixelRatio) const {
    std::optional<Look> shown = DrawnImage::look(pixelRatio);
    if (!lags() || !shown) {
        return shown;
    }
    if (!_ready) {
        return std::nullopt;
    }
    shown->key = _ready->key;
    shown->pixels = _ready->pixels;
    return shown;
}

QImage DrawnBackdrop::draw(QSize pixels, qreal pixelRatio) const {
    if (!lags() || !_ready) {
        return DrawnImage::draw(pixels, pixelRatio);
    }
    // Its texture may have been lost, with the graphics context.
    return _picture.isNull() ? skins()->draw(_ready->key, pixels) : _picture;
}

QSGNode* DrawnBackdrop::updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) {
    const std::optional<Look> wanted =
        lags() && isVisible() ? DrawnImage::look(pixelsInAUnit()) : std::nullopt;
    if (wanted && !(_ready && _ready->key == wanted->key && _ready->pixels == wanted->pixels) &&
        !std::exchange(_isDrawing, true)) {
        _toItself.post([this, look = *wanted] { drawInBackground(look); });
    }
    QSGNode* const node = DrawnImage::updatePaintNode(old, data);
    _picture = {};
    return node;
}

void DrawnBackdrop::drawInBackground(const Look& wanted) {
    runInBackground(
        Runtime::current().executor(), _inbox,
        [from = skins(), wanted] { return from->draw(wanted.key, wanted.pixels); },
        [this, wanted](const QImage& picture) {
            _isDrawing = false;
            _ready = wanted;
            _picture = picture;
            update();
        });
}

} // namespace conquer::gui
