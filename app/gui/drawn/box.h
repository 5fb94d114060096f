// A Rectangle that is a stretched picture. It is smooth without multisampling, and is drawn in one
// call with the other pictures. Each new radius or colour is a new picture, so a large one whose
// radius is animated had better be a Rectangle.
#pragma once

#include "app/gui/drawn/drawn_item.h"

namespace conquer::gui {

class BoxBorder : public QObject {
    Q_OBJECT
    QML_ANONYMOUS

    Q_PROPERTY(QColor color MEMBER color NOTIFY colorChanged)
    Q_PROPERTY(qreal width MEMBER width NOTIFY widthChanged)

public:
    QColor color = Qt::transparent;
    qreal width = 1;

signals:
    void colorChanged();
    void widthChanged();
};

class Box : public conquer::gui::DrawnItem {
    Q_OBJECT
    QML_ELEMENT

    Q_PROPERTY(QColor color MEMBER _color NOTIFY colorChanged)
    Q_PROPERTY(qreal radius MEMBER _radius NOTIFY radiusChanged)
    Q_PROPERTY(conquer::gui::BoxBorder* border READ border CONSTANT)
    /// It tints the top, and fades out a little below the middle.
    Q_PROPERTY(QColor light MEMBER _light NOTIFY lightChanged)

public:
    explicit Box(QQuickItem* parent = nullptr);

    BoxBorder* border();

signals:
    void colorChanged();
    void radiusChanged();
    void lightChanged();

private:
    struct Style;

    /// In pixels.
    Style style(qreal pixelRatio) const;
    std::optional<Look> look(qreal pixelRatio) const override;
    QImage draw(QSize pixels, qreal pixelRatio) const override;
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) override;

    QColor _color = Qt::white;
    QColor _light = Qt::transparent;
    qreal _radius = 0;
    /// Most have none.
    std::unique_ptr<BoxBorder> _border;
};

} // namespace conquer::gui
