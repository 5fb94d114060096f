// Draws a skin's pictures, for a DrawnImage or for QML's Image.
#pragma once

#include "app/gui/skin/skin.h"

#include <QMutex>
#include <QQuickImageProvider>

#include <memory>

namespace conquer::gui {

/// An SVG or a PNG covers the painter's whole area. What does not fit is cut from the sides, or
/// from the top. `ink` is the SVG's currentColor.
void paintPicture(QPainter& painter, QByteArray bytes, const QColor& ink);

/// The skins that are in use or in a preview. Any thread may draw from them.
class DrawnSkins {
public:
    void set(const QList<Skin>& skins);
    /// `id` is the path of one of DrawingProvider::urlOf, without its first slash.
    QImage draw(const QByteArray& id, QSize wanted) const;

private:
    /// The built-in look, if there is none with that digest.
    Skin find(const QString& digest) const;

    mutable QMutex _mutex;
    QList<Skin> _skins;
};

class DrawingProvider : public QQuickImageProvider {
public:
    static constexpr QLatin1String name{"skin"};

    explicit DrawingProvider(std::shared_ptr<const DrawnSkins> skins)
        : QQuickImageProvider(Image), _skins(std::move(skins)) {}

    /// SkinModel::drawing says what a recipe holds.
    static QUrl urlOf(const QString& digest, const QVariantMap& recipe);

    const std::shared_ptr<const DrawnSkins>& skins() const { return _skins; }
    QImage requestImage(const QString& id, QSize* size, const QSize& wanted) override;

private:
    const std::shared_ptr<const DrawnSkins> _skins;
};

} // namespace conquer::gui
