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
    if (!isComponentComplete()) {
        return;
    }
    const QFontMetricsF metrics(font());
    _pieces.clear();
    qreal x = 0;
    if (_hasEvenDigits) {
        const qreal digit = 0.96 * metrics.horizontalAdvance(u'0');
        for (const QChar letter : std::as_const(_text)) {
            const qreal own = metrics.horizontalAdvance(letter);
            const qreal room = letter.isDigit() ? digit : own;
            _pieces.emplace_back(QPointF(x + ((room - own) / 2), metrics.ascent()), letter);
            x += room;
        }
    } else {
        _pieces.emplace_back(QPointF(0, metrics.ascent()), _text);
        x = metrics.horizontalAdvance(_text);
    }
    _extent = {x, metrics.height()};
    setImplicitSize(std::ceil(x * _size / fontPixels),
                    std::ceil(_extent.height() * _size / fontPixels));
    update();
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
    return Look{(_family + u'\n' + _text).toUtf8() +
                    keyOf(_color.rgba(), _weight, _hasEvenDigits, scale),
                pixels,
                {QPointF(corner.toPoint()) / pixelRatio, QSizeF(pixels) / pixelRatio}};
}

QImage DrawnLine::draw(QSize pixels, qreal pixelRatio) const {
    const qreal scale = shownScale() * pixelRatio;
    QPainterPath letters;
    for (const auto& [place, piece] : _pieces) {
        letters.addText(place, font(), piece);
    }
    letters.setFillRule(Qt::WindingFill);
    QImage picture(pixels, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    // The baseline lies on a whole pixel.
    const qreal baseline = _pieces.front().first.y() * scale;
    painter.translate((pixels.width() - (_extent.width() * scale)) / 2,
                      std::round(baseline) - baseline);
    painter.scale(scale, scale);
    painter.fillPath(letters, _color);
    painter.end();
    return picture;
}

} // namespace conquer::gui
