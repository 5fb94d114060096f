#include "app/gui/drawn/texture_pool.h"

#include <QCache>
#include <QGuiApplication>
#include <QMutex>
#include <QQuickWindow>
#include <QSGTexture>
#include <QScreen>

namespace conquer::gui {
namespace {

constexpr qsizetype keptPictureBytes = qsizetype{2} << 20;

/// Each window has a render thread of its own.
struct TexturePool {
    QMutex mutex;
    QHash<std::pair<const QQuickWindow*, QByteArray>, std::weak_ptr<QSGTexture>> inUse;
    QCache<QByteArray, QImage> pictures{keptPictureBytes};
};

} // namespace

void limitAtlas() {
    constexpr int side = 2048;
    const QScreen* const screen = QGuiApplication::primaryScreen();
    const QSize pixels = screen ? screen->size() * screen->devicePixelRatio() : QSize();
    if ((pixels.width() > side) != (pixels.height() > side) &&
        !qEnvironmentVariableIsSet("QSG_ATLAS_WIDTH")) {
        qputenv("QSG_ATLAS_WIDTH", QByteArray::number(side));
        qputenv("QSG_ATLAS_HEIGHT", QByteArray::number(side));
    }
}

std::shared_ptr<QSGTexture> sharedTexture(QQuickWindow& window, const QByteArray& key,
                                          const std::function<QImage()>& draw) {
    static TexturePool pool;
    const QMutexLocker lock(&pool.mutex);
    const std::pair<const QQuickWindow*, QByteArray> place(&window, key);
    if (std::shared_ptr<QSGTexture> texture = pool.inUse.value(place).lock()) {
        return texture;
    }
    const QImage* const kept = pool.pictures.object(key);
    const QImage picture = kept ? *kept : draw();
    if (!kept && picture.sizeInBytes() < keptPictureBytes / 4) {
        pool.pictures.insert(key, new QImage(picture), picture.sizeInBytes() + key.size());
    }
    std::shared_ptr<QSGTexture> texture(
        window.createTextureFromImage(picture, QQuickWindow::TextureCanUseAtlas),
        [place](QSGTexture* unused) {
            const QMutexLocker held(&pool.mutex);
            pool.inUse.remove(place);
            delete unused;
        });
    pool.inUse.insert(place, texture);
    return texture;
}

} // namespace conquer::gui
