// Shows one of SkinModel::drawing, as an Image would, but as a DrawnItem.
#pragma once

#include "app/gui/drawn/drawn_item.h"

#include <QPointer>
#include <QQmlEngine>

#include <memory>

namespace conquer::gui {

class DrawnSkins;

class DrawnImage : public conquer::gui::DrawnItem {
    Q_OBJECT
    QML_ELEMENT

    Q_PROPERTY(QUrl source MEMBER _source NOTIFY sourceChanged)
    /// The size that it is drawn at, if not the item's. Set it while that is animated, so that the
    /// picture is scaled and not drawn afresh. Where the two differ in shape, the middle is shown.
    Q_PROPERTY(QSizeF sourceSize MEMBER _sourceSize NOTIFY sourceSizeChanged)

public:
    explicit DrawnImage(QQuickItem* parent = nullptr);

signals:
    void sourceChanged();
    void sourceSizeChanged();

protected:
    std::optional<Look> look(qreal pixelRatio) const override;
    QImage draw(QSize pixels, qreal pixelRatio) const override;
    std::shared_ptr<const DrawnSkins> skins() const;
    /// It is asked for once, and again after `forgetPicture`.
    virtual QUrl picture() const { return _source; }
    void forgetPicture();

private:
    void classBegin() override;
    void itemChange(ItemChange change, const ItemChangeData& data) override;
    void beginPicture();

    QUrl _source;
    QSizeF _sourceSize;
    QPointer<QQmlEngine> _engine;
    /// The source, once it has been spelt out for a frame.
    mutable QByteArray _key;
};

} // namespace conquer::gui
