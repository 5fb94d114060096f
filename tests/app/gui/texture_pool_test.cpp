#include "app/gui/drawn/texture_pool.h"
#include "tests/support/suite.h"
#include "tests/support/wait.h"

#include <QQuickWindow>
#include <QSGTexture>
#include <QSemaphore>

namespace texture_pool_test {

using namespace conquer::gui;
using conquer::test::eventually;

QImage square(int side) {
    QImage picture(side, side, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::red);
    return picture;
}

class TexturePoolTest : public QObject {
    Q_OBJECT

private slots:
    void aPictureThatIsBegunAheadIsDrawnOnceAndElsewhere() {
        QQuickWindow window;
        window.show();
        QVERIFY(eventually([&] { return window.isSceneGraphInitialized(); }));
        QSemaphore begun;
        drawAhead(window, "begun", [&] {
            begun.release();
            return square(3);
        });
        drawAhead(window, "begun", [] { return square(5); });
        // No events are handled meanwhile, or a frame could pass.
        QVERIFY(begun.tryAcquire(1, conquer::test::patience));
        const auto texture = sharedTexture(window, "begun", [] { return square(7); });
        QCOMPARE(texture->textureSize(), QSize(3, 3));
    }

    void aPictureThatItsFrameDidNotWantIsLetGo() {
        QQuickWindow window;
        auto side = std::make_shared<int>(3);
        const std::weak_ptr<int> held = side;
        drawAhead(window, "unwanted", [side = std::move(side)] { return square(*side); });
        QVERIFY(!held.expired());
        window.show();
        QVERIFY(eventually([&] { return held.expired(); }));
    }
};

const bool added = conquer::test::addSuite<TexturePoolTest>();

} // namespace texture_pool_test

#include "texture_pool_test.moc"
