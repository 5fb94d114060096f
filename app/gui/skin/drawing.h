// Draws a skin's pictures for QML's Image, which then keeps each at the size that it is shown.
#pragma once

#include "app/gui/skin/skin.h"

#include <QMutex>
#include <QQuickImageProvider>

#include <memory>

namespace conquer::gui {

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
