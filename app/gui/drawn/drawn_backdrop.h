// A DrawnImage that may be too large to wait for, such as a window's scenery.
#pragma once

#include "app/gui/drawn/drawn_image.h"
#include "executor/inbox.h"

namespace conquer::gui {

class DrawnBackdrop : public conquer::gui::DrawnImage {
    Q_OBJECT
    QML_ELEMENT

    /// A new picture is drawn in the background, and the last one shows until it is ready.
    Q_PROPERTY(bool asynchronous MEMBER _isAsynchronous NOTIFY asynchronousChanged)

public:
    explicit DrawnBackdrop(QQuickItem* parent = nullptr);

signals:
    void asynchronousChanged();

private:
    bool lags() const;
    std::optional<Look> look(qreal pixelRatio) const override;
    QImage draw(QSize pixels, qreal pixelRatio) const override;
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) override;
    void drawInBackground(const Look& wanted);

    bool _isAsynchronous = false;
    bool _isDrawing = false;
    std::optional<Look> _ready;
    /// That of `_ready`, until the next frame has made a texture of it.
    QImage _picture;
    Inbox _inbox;
    const Inbox::Sender _toItself = _inbox.sender();
};

} // namespace conquer::gui
