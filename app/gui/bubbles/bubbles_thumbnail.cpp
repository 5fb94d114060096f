#include "app/gui/bubbles/bubbles_thumbnail.h"

#include "app/gui/bubbles/bubbles_places.h"

#include <QPainter>

#include <algorithm>

namespace conquer::gui {

BubblesThumbnail::BubblesThumbnail(QQuickItem* parent) : DrawnItem(parent) {
    connect(this, &BubblesThumbnail::rewired, this, &BubblesThumbnail::wire);
}

void BubblesThumbnail::wire() {
    const QObject* wires = &_wires.emplace();
    if (_sheet && _level) {
        connect(_sheet, &BubblesSheet::taken, wires, [this] { update(); });
        connect(_level, &BubblesLevel::changed, wires, [this] { update(); });
    }
    update();
}

std::optional<DrawnItem::Look> BubblesThumbnail::look(qreal pixelRatio) const {
    const bubbles::Grid grid = _level ? _level->grid() : bubbles::Grid();
    const std::vector<bubbles::Cell> cells = bubbles::cellsIn(grid.filled());
    const QSize pixels = (size() * pixelRatio).toSize();
    if (!_sheet || _sheet->picture().isNull() || cells.empty() || pixels.isEmpty()) {
        return std::nullopt;
    }
    QByteArray key = "bubbles" + keyOf(_sheet->picture().cacheKey(), grid.columns());
    for (const bubbles::Cell filled : cells) {
        key += keyOf(filled.x, filled.y, grid.at(filled));
    }
    return Look{.key = key, .pixels = pixels, .place = boundingRect()};
}

QImage BubblesThumbnail::draw(QSize pixels, qreal /*pixelRatio*/) const {
    const bubbles::Grid grid = _level->grid();
    const std::vector<bubbles::Cell> cells = bubbles::cellsIn(grid.filled());
    const QSizeF room = pixels;
    const qreal cell =
        std::min(room.width() / grid.columns(), room.height() / depthOf(cells.back().y + 1));
    const QPointF corner((room.width() - cell * grid.columns() - cell) / 2, -cell / 2);
    QImage image(pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::SmoothPixmapTransform | QPainter::Antialiasing);
    for (const bubbles::Cell filled : cells) {
        painter.drawImage(QRectF(corner + (placeOf(filled) * cell), QSizeF(cell, cell)),
                          _sheet->picture(),
                          _sheet->frameOf(BubblesSprite::Whole, grid.at(filled)));
    }
    return image;
}

} // namespace conquer::gui
