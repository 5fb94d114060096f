#include "app/gui/drawn/drawn_line.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QPainterPath>
#include <QtMath>

namespace conquer::gui {
namespace {

constexpr int fontPixels = 64;
/// Pixels at each side, for letters that reach beyond their box.
constexpr int overhang = 2;

} // namespace

DrawnLine::DrawnLine(QQuickItem* parent) : DrawnItem(parent) {
    connect(this, &DrawnLine::textChanged, this, &DrawnLine::measure);
    connect(this, &DrawnLine::fontChanged, this, &DrawnLine::measure);
    connect(this, &DrawnLine::colorChanged, this, &QQuickItem::update);
}

void DrawnLine::componentComplete() {
    DrawnItem::componentComplete();
    measure();
}

QFont DrawnLine::font() const {
    QFont plain(_family, -1, _weight);
    plain.setPixelSize(fontPixels);
    plain.setHintingPreference(QFont::PreferNoHinting);
    return plain;
}

void DrawnLine::measure() {
    if (isComponentComplete()) {
        const QFontMetricsF metrics(font());
        _extent = {metrics.horizontalAdvance(_text), metrics.height()};
        _ascent = metrics.ascent();
        setImplicitSize(_extent.width() * _size / fontPixels,
                        _extent.height() * _size / fontPixels);
        update();
    }
}

qreal DrawnLine::shownScale() const {
    return std::min(_size / fontPixels, width() / _extent.width());
}

std::optional<DrawnItem::Look> DrawnLine::look(qreal pixelRatio) const {
    if (_extent.isEmpty() || !(shownScale() > 0)) {
        return std::nullopt;
    }
    const auto scale = static_cast<float>(shownScale() * pixelRatio);
    const QSize pixels(qCeil(_extent.width() * scale) + (2 * overhang),
                       qCeil(_extent.height() * scale));
    const QPointF corner =
        (boundingRect().center() * pixelRatio) - (QPointF(pixels.width(), pixels.height()) / 2);
    return Look{(_family + u'\n' + _text).toUtf8() + keyOf(_color.rgba(), _weight, scale),
                pixels,
                {QPointF(corner.toPoint()) / pixelRatio, QSizeF(pixels) / pixelRatio}};
}

QImage DrawnLine::draw(QSize pixels, qreal pixelRatio) const {
    const qreal scale = shownScale() * pixelRatio;
    QPainterPath letters;
    letters.addText({}, font(), _text);
    letters.setFillRule(Qt::WindingFill);
    QImage picture(pixels, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate((pixels.width() - (_extent.width() * scale)) / 2,
                      std::round(_ascent * scale));
    painter.scale(scale, scale);
    painter.fillPath(letters, _color);
    painter.end();
    return picture;
}

} // namespace conquer::gui
