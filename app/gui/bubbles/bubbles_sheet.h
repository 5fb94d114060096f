// A sprite sheet. It takes a picture of the bubbles that QML lays out in it, so that a field can
// draw hundreds of them as plain copies of pixels. It has a column for each kind, and a row for
// each look of a sprite.
#pragma once

#include "app/gui/bubbles/bubbles_sprite.h"
#include "app/gui/drawn/drawn_item.h"

#include <QImage>
#include <QQuickItem>

namespace conquer::gui {

class BubblesSheet : public QQuickItem, public LaidOutInPixels {
    Q_OBJECT
    QML_ELEMENT

    /// The width of a bubble on the screen.
    Q_PROPERTY(qreal cell READ cell WRITE setCell NOTIFY cellChanged)
    /// The width and height at which to lay out each frame.
    Q_PROPERTY(int side READ side NOTIFY sideChanged)
    Q_PROPERTY(int columns READ columns CONSTANT)

public:
    explicit BubblesSheet(QQuickItem* parent = nullptr);

    /// Call it when the look of what is in the sheet has changed.
    Q_INVOKABLE void retake();

    qreal cell() const { return _cell; }
    void setCell(qreal cell);
    int side() const;
    int columns() const { return static_cast<int>(bubbles::letters.size()); }

    /// Null until the first has been taken, which needs a frame of the window.
    const QImage& picture() const { return _picture; }
    /// In the picture's pixels.
    QRect frameOf(BubblesSprite::Look look, bubbles::Bubble kind) const;

signals:
    void cellChanged();
    void sideChanged();
    void taken();

protected:
    void itemChange(ItemChange change, const ItemChangeData& data) override;
    void updatePolish() override;

private:
    void fit();

    qreal _cell = 0;
    int _pixels = 0;
    bool _isStale = true;
    QImage _picture;
    QMetaObject::Connection _windowShown;
};

} // namespace conquer::gui
