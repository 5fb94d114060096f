#include "app/gui/drawn/strand.h"

#include "app/gui/drawn/painted_node.h"

#include <QPainter>

namespace conquer::gui {

Strand::Strand(QQuickItem* parent) : DrawnItem(parent) {
    for (const auto changed : {&Strand::placesChanged, &Strand::pitchChanged,
                               &Strand::thicknessChanged, &Strand::colorChanged}) {
        connect(this, changed, this, &QQuickItem::update);
    }
}

QPolygonF Strand::corners() const {
    QPolygonF all;
    for (const QVariant& place : _places) {
        all.append(place.toPointF() * _pitch);
    }
    return all;
}

std::optional<DrawnItem::Look> Strand::look(qreal pixelRatio) const {
    if (_places.size() < 2 || !(_thickness * pixelRatio >= 1)) {
        return std::nullopt;
    }
    // A disc, with a clear pixel all round that keeps the edge smooth when it is turned.
    const int half = qRound(_thickness * pixelRatio / 2) + 1;
    const qreal reach = half / pixelRatio;
    Look discs{.key = "strand" + keyOf(_color.rgba()),
               .pixels = {2 * half, 2 * half},
               .place = {-reach, -reach, 2 * reach, 2 * reach},
               .rim = {half, 0},
               .copies = {}};
    const QPolygonF all = corners();
    for (qsizetype next = 1; next < all.size(); ++next) {
        discs.copies.append({all[next - 1], all[next]});
    }
    return discs;
}

QImage Strand::draw(QSize pixels, qreal /*pixelRatio*/) const {
    QImage picture(pixels, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(_color);
    painter.drawEllipse(QRectF(picture.rect()).adjusted(1, 1, -1, -1));
    painter.end();
    return picture;
}

QSGNode* Strand::updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) {
    if (!isInSoftware()) {
        return DrawnItem::updatePaintNode(old, data);
    }
    const std::optional<Look> now = look(1);
    if (!now) {
        delete old;
        return nullptr;
    }
    const QPolygonF all = corners();
    const qreal half = now->rim.width();
    const QPen pen(_color, 2 * (half - 1), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    return PaintedNode::show(old, *window(), all.boundingRect().adjusted(-half, -half, half, half),
                             [all, pen](QPainter& painter) {
                                 painter.setRenderHint(QPainter::Antialiasing);
                                 painter.setPen(pen);
                                 painter.drawPolyline(all);
                             });
}

} // namespace conquer::gui
