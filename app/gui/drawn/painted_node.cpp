#include "app/gui/drawn/painted_node.h"

#include <QPainter>
#include <QQuickWindow>

namespace conquer::gui {

QSGNode* PaintedNode::show(QSGNode* old, QQuickWindow& window, const QRectF& bounds, Paint paint) {
    auto* node = old ? static_cast<PaintedNode*>(old) : new PaintedNode(window);
    node->_bounds = bounds;
    node->_paint = std::move(paint);
    node->markDirty(DirtyMaterial);
    return node;
}

void PaintedNode::render(const RenderState* state) {
    auto& painter = *static_cast<QPainter*>(
        _window.rendererInterface()->getResource(&_window, QSGRendererInterface::PainterResource));
    if (const QRegion* clip = state->clipRegion(); clip && !clip->isEmpty()) {
        painter.setClipRegion(*clip);
    }
    painter.setTransform(matrix()->toTransform());
    painter.setOpacity(inheritedOpacity());
    _paint(painter);
}

} // namespace conquer::gui
