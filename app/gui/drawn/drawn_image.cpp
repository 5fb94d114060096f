#include "app/gui/drawn/drawn_image.h"

#include "app/gui/drawn/texture_pool.h"
#include "app/gui/skin/drawing.h"

#include <QQuickWindow>

namespace conquer::gui {

DrawnImage::DrawnImage(QQuickItem* parent) : DrawnItem(parent) {
    connect(this, &DrawnImage::sourceSizeChanged, this, &QQuickItem::update);
    connect(this, &DrawnImage::sourceChanged, this, &DrawnImage::forgetPicture);
}

void DrawnImage::forgetPicture() {
    _key.clear();
    update();
}

void DrawnImage::classBegin() {
    DrawnItem::classBegin();
    _engine = qmlEngine(this);
}

void DrawnImage::itemChange(ItemChange change, const ItemChangeData& data) {
    DrawnItem::itemChange(change, data);
    // A new screen has many pictures to draw at once. By then they have been laid out.
    if (change == ItemSceneChange && data.window) {
        connect(data.window, &QQuickWindow::afterAnimating, this, &DrawnImage::beginPicture,
                Qt::SingleShotConnection);
    }
}

void DrawnImage::beginPicture() {
    if (const auto first = window() && isVisible() ? look(pixelsInAUnit()) : std::nullopt) {
        drawAhead(*window(), first->textureKey(),
                  [skins = skins(), first] { return skins->draw(first->key, first->pixels); });
    }
}

std::shared_ptr<const DrawnSkins> DrawnImage::skins() const {
    return static_cast<DrawingProvider*>(_engine->imageProvider(DrawingProvider::name))->skins();
}

std::optional<DrawnItem::Look> DrawnImage::look(qreal pixelRatio) const {
    if (_key.isEmpty()) {
        const QUrl url = picture();
        _key = url.host() == DrawingProvider::name ? url.path().toLatin1().mid(1) : QByteArray();
    }
    const QSizeF drawn = _sourceSize.isValid() ? _sourceSize : size();
    if (_key.isEmpty() || !_engine || drawn.isEmpty() || size().isEmpty()) {
        return std::nullopt;
    }
    const QSizeF shown = size().scaled(drawn, Qt::KeepAspectRatio);
    const QSizeF share(shown.width() / drawn.width(), shown.height() / drawn.height());
    return Look{_key,
                (drawn * pixelRatio).toSize(),
                boundingRect(),
                {QPointF(1 - share.width(), 1 - share.height()) / 2, share}};
}

QImage DrawnImage::draw(QSize pixels, qreal /*pixelRatio*/) const {
    return skins()->draw(_key, pixels);
}

} // namespace conquer::gui
