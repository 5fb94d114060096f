// An SVG path on a square of 24, in the middle of the item. Icon.qml gives it the theme's defaults.
#pragma once

#include "app/gui/drawn/drawn_item.h"

namespace conquer::gui {

class IconImage : public conquer::gui::DrawnItem {
    Q_OBJECT
    QML_ELEMENT

    Q_PROPERTY(QString path MEMBER _path NOTIFY pathChanged REQUIRED)
    Q_PROPERTY(qreal size MEMBER _side NOTIFY sizeChanged)
    Q_PROPERTY(QColor color MEMBER _color NOTIFY colorChanged)
    Q_PROPERTY(bool filled MEMBER _isFilled NOTIFY strokeChanged)
    /// Of the lines, in 24ths of the size.
    Q_PROPERTY(qreal weight MEMBER _weight NOTIFY strokeChanged)

public:
    explicit IconImage(QQuickItem* parent = nullptr);

signals:
    void pathChanged();
    void sizeChanged();
    void colorChanged();
    void strokeChanged();

private:
    /// The pixels by which a line may reach beyond the square.
    int rim(qreal pixelRatio) const;
    std::optional<Look> look(qreal pixelRatio) const override;
    QImage draw(QSize pixels, qreal pixelRatio) const override;

    QString _path;
    qreal _side = 0;
    QColor _color;
    bool _isFilled = false;
    qreal _weight = 2.2;
};

} // namespace conquer::gui
