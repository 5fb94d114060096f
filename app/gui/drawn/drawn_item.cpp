#include "app/gui/drawn/drawn_item.h"

#include "app/gui/drawn/texture_pool.h"
#include "app/gui/drawn/textured_node.h"

#include <QQuickWindow>
#include <QSGImageNode>

namespace conquer::gui {
namespace {

using Texture = std::shared_ptr<QSGTexture>;
using Copies = QVarLengthArray<QLineF, 1>;

/// In the item's own units.
constexpr qreal bulkyArea = 64 * 64;

/// Where a picture is cut along one side: each cut's place in the item, and in the texture.
using Cuts = QVarLengthArray<std::pair<qreal, qreal>, 4>;

Cuts cutsAlong(qreal start, qreal length, qreal from, qreal span, qreal rim, qreal rimSpan) {
    Cuts cuts{{start, from}};
    if (rim > 0) {
        cuts.append({start + rim, from + rimSpan});
        cuts.append({start + length - rim, from + span - rimSpan});
    }
    cuts.append({start + length, from + span});
    return cuts;
}

class PatchNode final : public TexturedNode {
public:
    void setCuts(const Cuts& across, const Cuts& down, const Copies& copies) {
        const auto columns = static_cast<int>(across.size());
        const auto rows = static_cast<int>(down.size());
        const auto count = static_cast<int>(copies.size());
        geometry()->allocate(count * columns * rows,
                             (count * (rows - 1) * 2 * columns) + (2 * (count - 1)));
        QSGGeometry::TexturedPoint2D* vertex = geometry()->vertexDataAsTexturedPoint2D();
        quint16* index = geometry()->indexDataAsUShort();
        for (int first = 0; const QLineF& copy : copies) {
            const QPointF along =
                copy.isNull() ? QPointF(1, 0) : (copy.p2() - copy.p1()) / copy.length();
            const QPointF aside(-along.y(), along.x());
            for (const auto& [y, v] : down) {
                for (int column = 0; const auto& [x, u] : across) {
                    const QPointF at = (2 * column++ < columns ? copy.p1() : copy.p2()) +
                                       (x * along) + (y * aside);
                    (vertex++)->set(static_cast<float>(at.x()), static_cast<float>(at.y()),
                                    static_cast<float>(u), static_cast<float>(v));
                }
            }
            // One strip goes to and fro. Its turns and its leaps to the next copy cover nothing.
            if (first > 0) {
                index[0] = index[-1];
                index[1] = first;
                index += 2;
            }
            for (int row = 0; row + 1 < rows; ++row) {
                for (int step = 0; step < columns; ++step) {
                    const int column = row % 2 == 0 ? step : columns - 1 - step;
                    *index++ = first + (row * columns) + column;
                    *index++ = first + ((row + 1) * columns) + column;
                }
            }
            first += columns * rows;
        }
        markDirty(DirtyGeometry);
    }
};

/// The software renderer draws no geometry, only nodes that it has made itself.
class SoftwareImageNode final : public QSGNode {
public:
    explicit SoftwareImageNode(QQuickWindow& window) : _window(window) {}

    void show(const Texture& texture, const QRectF& place, const QRectF& pixels,
              const Copies& copies) {
        while (childCount() > copies.size()) {
            delete lastChild();
        }
        QSGNode* next = firstChild();
        for (const QLineF& copy : copies) {
            auto* const image = next ? static_cast<QSGImageNode*>(next) : _window.createImageNode();
            image->setTexture(texture.get());
            image->setFiltering(QSGTexture::Linear);
            image->setRect(place.translated(copy.p1()));
            image->setSourceRect(pixels);
            if (!next) {
                appendChildNode(image);
            }
            next = image->nextSibling();
        }
        _texture = texture;
    }

private:
    QQuickWindow& _window;
    Texture _texture;
};

QRectF partOf(const QRectF& whole, const QRectF& share) {
    return {whole.x() + (share.x() * whole.width()), whole.y() + (share.y() * whole.height()),
            share.width() * whole.width(), share.height() * whole.height()};
}

} // namespace

DrawnItem::DrawnItem(QQuickItem* parent) : QQuickItem(parent) {
    setFlag(ItemHasContents);
}

bool DrawnItem::isInSoftware() const {
    return window()->rendererInterface()->graphicsApi() == QSGRendererInterface::Software;
}

qreal DrawnItem::pixelsInAUnit() const {
    const qreal ratio = window()->effectiveDevicePixelRatio();
    for (const QQuickItem* above = parentItem(); above && ratio != 1; above = above->parentItem()) {
        if (dynamic_cast<const LaidOutInPixels*>(above)) {
            return 1;
        }
    }
    return ratio;
}

bool DrawnItem::isPutOff() {
    _isStale = !isVisible();
    return _isStale;
}

QSGNode* DrawnItem::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*data*/) {
    if (isPutOff()) {
        if (_isBulky) {
            delete std::exchange(old, nullptr);
        }
        return old;
    }
    const qreal ratio = pixelsInAUnit();
    const std::optional<Look> now = look(ratio);
    if (!now || now->pixels.isEmpty() || now->place.isEmpty()) {
        delete old;
        return nullptr;
    }
    const Texture texture =
        sharedTexture(*window(), now->textureKey(), [&] { return draw(now->pixels, ratio); });
    _isBulky = texture->isAtlasTexture() &&
               now->pixels.width() * now->pixels.height() > bulkyArea * ratio * ratio;
    if (isInSoftware()) {
        auto* node = old ? static_cast<SoftwareImageNode*>(old) : new SoftwareImageNode(*window());
        node->show(texture, now->place, partOf({{}, now->pixels}, now->part), now->copies);
        return node;
    }
    auto* node = old ? static_cast<PatchNode*>(old) : new PatchNode;
    const QRectF part = partOf(texture->normalizedTextureSubRect(), now->part);
    node->setTexture(texture);
    node->setCuts(cutsAlong(now->place.x(), now->place.width(), part.x(), part.width(),
                            now->rim.width() / ratio,
                            part.width() * now->rim.width() / now->pixels.width()),
                  cutsAlong(now->place.y(), now->place.height(), part.y(), part.height(),
                            now->rim.height() / ratio,
                            part.height() * now->rim.height() / now->pixels.height()),
                  now->copies);
    return node;
}

void DrawnItem::geometryChange(const QRectF& now, const QRectF& before) {
    QQuickItem::geometryChange(now, before);
    if (now.size() != before.size()) {
        update();
    }
}

void DrawnItem::itemChange(ItemChange change, const ItemChangeData& data) {
    QQuickItem::itemChange(change, data);
    if ((change == ItemVisibleHasChanged && (data.boolValue ? _isStale : _isBulky)) ||
        change == ItemDevicePixelRatioHasChanged) {
        update();
    }
}

} // namespace conquer::gui
