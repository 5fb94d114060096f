// A DrawnImage that is given the parts of its recipe in place of a `source`. They are put together
// only when it is about to be seen, so a change to one costs a binding next to nothing.
#pragma once

#include "app/gui/drawn/drawn_image.h"

namespace conquer::gui {

class DrawnLayers : public conquer::gui::DrawnImage {
    Q_OBJECT
    QML_ELEMENT

    /// Each is as for SkinModel::drawing.
    Q_PROPERTY(QString skin MEMBER _skin NOTIFY skinChanged)
    Q_PROPERTY(QStringList layers MEMBER _layers NOTIFY layersChanged)
    Q_PROPERTY(QString svg MEMBER _svg NOTIFY svgChanged)
    Q_PROPERTY(QColor ink MEMBER _ink NOTIFY inkChanged)

public:
    explicit DrawnLayers(QQuickItem* parent = nullptr);

signals:
    void skinChanged();
    void layersChanged();
    void svgChanged();
    void inkChanged();

private:
    QUrl picture() const override;

    QString _skin;
    QStringList _layers;
    QString _svg;
    QColor _ink;
};

} // namespace conquer::gui
