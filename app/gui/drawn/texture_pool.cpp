#include "app/gui/drawn/texture_pool.h"

#include "app/gui/common/runtime.h"

#include <QCache>
#include <QGuiApplication>
#include <QMutex>
#include <QQuickWindow>
#include <QSGTexture>
#include <QScreen>

#include <mutex>

namespace conquer::gui {
namespace {

constexpr qsizetype keptPictureBytes = qsizetype{2} << 20;

/// The first thread to want it draws it.
class AwaitedPicture {
public:
    explicit AwaitedPicture(std::function<QImage()> draw) : _draw(std::move(draw)) {}

    QImage get() {
        std::call_once(_isDrawn, [this] { _picture = _draw(); });
        return _picture;
    }

private:
    const std::function<QImage()> _draw;
    std::once_flag _isDrawn;
    QImage _picture;
};

using Place = std::pair<const QQuickWindow*, QByteArray>;

/// Each window has a render thread of its own.
struct TexturePool {
    QMutex mutex;
    QHash<Place, std::weak_ptr<QSGTexture>> inUse;
    QCache<QByteArray, QImage> pictures{keptPictureBytes};
    /// Those of the next frame.
    QHash<QByteArray, std::shared_ptr<AwaitedPicture>> awaited;
};

TexturePool& thePool() {
    static TexturePool pool;
    return pool;
}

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

void drawAhead(QQuickWindow& window, const QByteArray& key, std::function<QImage()> draw) {
    TexturePool& pool = thePool();
    const QMutexLocker lock(&pool.mutex);
    if (pool.inUse.contains({&window, key}) || pool.pictures.contains(key) ||
        pool.awaited.contains(key)) {
        return;
    }
    QObject::connect(
        &window, &QQuickWindow::afterSynchronizing, &window,
        [&pool, key] {
            const QMutexLocker held(&pool.mutex);
            pool.awaited.remove(key);
        },
        static_cast<Qt::ConnectionType>(Qt::DirectConnection | Qt::SingleShotConnection));
    const auto picture = pool.awaited[key] = std::make_shared<AwaitedPicture>(std::move(draw));
    Runtime::current().executor().run([weak = std::weak_ptr(picture)] {
        if (const auto stillAwaited = weak.lock()) {
            stillAwaited->get();
        }
    });
}

std::shared_ptr<QSGTexture> sharedTexture(QQuickWindow& window, const QByteArray& key,
                                          const std::function<QImage()>& draw) {
    TexturePool& pool = thePool();
    const QMutexLocker lock(&pool.mutex);
    const Place place(&window, key);
    if (std::shared_ptr<QSGTexture> texture = pool.inUse.value(place).lock()) {
        return texture;
    }
    const QImage* const kept = pool.pictures.object(key);
    const std::shared_ptr<AwaitedPicture> awaited = pool.awaited.value(key);
    const QImage picture = kept ? *kept : awaited ? awaited->get() : draw();
    if (!kept && picture.sizeInBytes() < keptPictureBytes / 4) {
        pool.pictures.insert(key, new QImage(picture), picture.sizeInBytes() + key.size());
    }
    std::shared_ptr<QSGTexture> texture(
        window.createTextureFromImage(picture, QQuickWindow::TextureCanUseAtlas),
        [&pool, place](QSGTexture* unused) {
            const QMutexLocker held(&pool.mutex);
            pool.inUse.remove(place);
            delete unused;
        });
    pool.inUse.insert(place, texture);
    return texture;
}

} // namespace conquer::gui
