// For the software renderer, which paints a shape faster than it stretches a picture.
#pragma once

#include <QSGRenderNode>

#include <functional>

class QPainter;
class QQuickWindow;

namespace conquer::gui {

class PaintedNode final : public QSGRenderNode {
public:
    using Paint = std::function<void(QPainter&)>;

    /// Gives `old`, or a new one if that is null. `paint` must stay within `bounds`, and runs when
    /// the item may have gone.
    static QSGNode* show(QSGNode* old, QQuickWindow& window, const QRectF& bounds, Paint paint);

private:
    explicit PaintedNode(QQuickWindow& window) : _window(window) {}

    RenderingFlags flags() const override { return BoundedRectRendering; }
    QRectF rect() const override { return _bounds; }
    void render(const RenderState* state) override;

    QQuickWindow& _window;
    QRectF _bounds;
    Paint _paint;
};

} // namespace conquer::gui
