#include "app/gui/drawn/icon_image.h"

#include "app/gui/skin/drawing.h"

#include <QPainter>
#include <QtMath>

namespace conquer::gui {
namespace {

constexpr qreal square = 24;

} // namespace

IconImage::IconImage(QQuickItem* parent) : DrawnItem(parent) {
    for (const auto changed :
         {&IconImage::pathChanged, &IconImage::colorChanged, &IconImage::strokeChanged}) {
        connect(this, changed, this, &QQuickItem::update);
    }
    connect(this, &IconImage::sizeChanged, this, [this] {
        setImplicitSize(_side, _side);
        update();
    });
}

int IconImage::rim(qreal pixelRatio) const {
    return _isFilled ? 1 : qCeil(_side * pixelRatio * _weight / square / 2);
}

std::optional<DrawnItem::Look> IconImage::look(qreal pixelRatio) const {
    if (_path.isEmpty() || !(_side * pixelRatio >= 1) || _color.alpha() == 0) {
        return std::nullopt;
    }
    const int side = qRound(_side * pixelRatio) + (2 * rim(pixelRatio));
    const QPointF corner = (boundingRect().center() * pixelRatio) - (QPointF(side, side) / 2);
    return Look{_path.toLatin1() + keyOf(_color.rgba(), _isFilled, _weight, rim(pixelRatio)),
                {side, side},
                {QPointF(corner.toPoint()) / pixelRatio, QSizeF(side, side) / pixelRatio}};
}

QImage IconImage::draw(QSize pixels, qreal pixelRatio) const {
    const qreal beyond = square * rim(pixelRatio) / (pixels.width() - (2 * rim(pixelRatio)));
    const QString style =
        _isFilled ? QStringLiteral(R"(fill="currentColor")")
                  : QStringLiteral(R"(fill="none" stroke="currentColor" stroke-width="%1" )"
                                   R"(stroke-linecap="round" stroke-linejoin="round")")
                        .arg(_weight);
    const QString svg = QStringLiteral(R"(<svg viewBox="%1 %1 %2 %2"><path %3 d="%4"/></svg>)")
                            .arg(QString::number(-beyond), QString::number(square + (2 * beyond)),
                                 style, _path.toHtmlEscaped());
    QImage picture(pixels, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setOpacity(_color.alphaF());
    paintPicture(painter, svg.toUtf8(), _color);
    painter.end();
    return picture;
}

} // namespace conquer::gui
