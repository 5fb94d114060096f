#include "app/gui/drawn/box.h"

#include "app/gui/drawn/painted_node.h"

#include <QPainter>
#include <QPainterPath>
#include <QQmlEngine>
#include <QtMath>

namespace conquer::gui {

/// It has no padding, since its bytes are a key.
struct Box::Style {
    QRgb fill = 0;
    QRgb light = 0;
    QRgb rim = 0;
    float thickness = 0;
    float radius = 0;

    void paint(QPainter& painter, const QRectF& outer) const {
        const QRectF inner = outer.adjusted(thickness, thickness, -thickness, -thickness);
        const auto rounded = [](const QRectF& box, qreal round) {
            QPainterPath path;
            path.addRoundedRect(box, round, round);
            return path;
        };
        const QPainterPath inside =
            inner.isValid() ? rounded(inner, std::max(0.0F, radius - thickness)) : QPainterPath();
        // Two smooth edges that meet leave a seam, so a solid border has the fill go on under it.
        const qreal under = qAlpha(rim) == 255 ? std::min(thickness / 2, 1.0F) : 0;
        const QPainterPath filled = under > 0
                                        ? rounded(inner.adjusted(-under, -under, under, under),
                                                  std::max(0.0, radius - thickness + under))
                                        : inside;
        painter.setRenderHint(QPainter::Antialiasing);
        if (qAlpha(fill) > 0) {
            painter.fillPath(filled, QColor::fromRgba(fill));
        }
        if (qAlpha(light) > 0) {
            QLinearGradient glow(outer.topLeft(), outer.bottomLeft());
            glow.setStops(
                {{0, QColor::fromRgba(light)}, {0.6, QColor::fromRgba(light & RGB_MASK)}});
            painter.fillPath(filled, glow);
        }
        if (thickness > 0) {
            QPainterPath ring = rounded(outer, radius);
            ring.addPath(inside);
            painter.fillPath(ring, QColor::fromRgba(rim));
        }
    }
};

Box::Box(QQuickItem* parent) : DrawnItem(parent) {
    for (const auto changed : {&Box::colorChanged, &Box::radiusChanged, &Box::lightChanged}) {
        connect(this, changed, this, &QQuickItem::update);
    }
}

BoxBorder* Box::border() {
    if (!_border) {
        _border = std::make_unique<BoxBorder>();
        QQmlEngine::setObjectOwnership(_border.get(), QQmlEngine::CppOwnership);
        connect(_border.get(), &BoxBorder::colorChanged, this, &QQuickItem::update);
        connect(_border.get(), &BoxBorder::widthChanged, this, &QQuickItem::update);
    }
    return _border.get();
}

Box::Style Box::style(qreal pixelRatio) const {
    const qreal half = std::min(width(), height()) * pixelRatio / 2;
    const bool hasBorder = _border && _border->color.alpha() > 0 && _border->width > 0;
    return {
        _color.rgba(), _light.rgba(), hasBorder ? _border->color.rgba() : 0,
        static_cast<float>(
            hasBorder ? std::min(half, std::max(1.0, std::round(_border->width * pixelRatio))) : 0),
        static_cast<float>(std::round(2 * std::max(0.0, std::min(half, _radius * pixelRatio))) /
                           2)};
}

std::optional<DrawnItem::Look> Box::look(qreal pixelRatio) const {
    const Style now = style(pixelRatio);
    if (size().isEmpty() ||
        (qAlpha(now.fill) == 0 && qAlpha(now.light) == 0 && now.thickness == 0)) {
        return std::nullopt;
    }
    // A clear pixel all round keeps the edge smooth when it is turned, and a plain one at each end
    // of the middle keeps the corners out of what is stretched.
    const int corner = qCeil(std::max(now.radius, now.thickness)) + 2;
    const QSize whole = (size() * pixelRatio).toSize().expandedTo({1, 1}) + QSize(2, 2);
    const QSize rim(whole.width() > 2 * corner ? corner : 0,
                    whole.height() > 2 * corner && qAlpha(now.light) == 0 ? corner : 0);
    const qreal clear = 1 / pixelRatio;
    return Look{.key = keyOf(now),
                .pixels = {rim.width() > 0 ? (2 * corner) + 1 : whole.width(),
                           rim.height() > 0 ? (2 * corner) + 1 : whole.height()},
                .place = boundingRect().adjusted(-clear, -clear, clear, clear),
                .rim = rim};
}

QImage Box::draw(QSize pixels, qreal pixelRatio) const {
    QImage picture(pixels, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    style(pixelRatio).paint(painter, picture.rect().adjusted(1, 1, -1, -1));
    painter.end();
    return picture;
}

QSGNode* Box::updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) {
    if (!isInSoftware()) {
        return DrawnItem::updatePaintNode(old, data);
    }
    if (isPutOff()) {
        return old;
    }
    if (!look(1)) {
        delete old;
        return nullptr;
    }
    return PaintedNode::show(
        old, *window(), boundingRect(),
        [now = style(1), box = boundingRect()](QPainter& painter) { now.paint(painter, box); });
}

} // namespace conquer::gui
