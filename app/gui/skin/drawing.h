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

/// The skins that are in use or in a preview. An Image may ask for one from any thread.
class DrawnSkins {
public:
    void set(const QList<Skin>& skins);
    /// The built-in look, if there is none with that digest.
    Skin find(const QString& digest) const;

private:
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

    QImage requestImage(const QString& id, QSize* size, const QSize& wanted) override;

private:
    const std::shared_ptr<const DrawnSkins> _skins;
};

} // namespace conquer::gui
