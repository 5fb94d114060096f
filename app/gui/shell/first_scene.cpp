#include "app/gui/shell/first_scene.h"

#include <QAccessible>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QOpenGLContext>

namespace conquer::gui {
namespace {

/// Elsewhere the driver is quick to load, or is not OpenGL's.
bool drawsWithGlx() {
    return QGuiApplication::platformName() == u"xcb" &&
           qEnvironmentVariableIsEmpty("QT_QUICK_BACKEND") &&
           qEnvironmentVariableIsEmpty("QSG_RHI_BACKEND");
}

} // namespace

FirstScene::FirstScene(Executor& executor) {
    executor.run([] { QFontDatabase::families(); });
    _scene = Scene::empty();
    QQmlEngine* const engine = _scene.engine.get();
    // These come first, because QML's thread would stop at each to wait for this one.
    QQmlComponent(engine).setData(
        "import QtQuick; import QtQuick.Layouts; import Conquer; QtObject {}", {});
    for (const char* file : {"Main.qml", "screens/HomeScreen.qml"}) {
        new QQmlComponent(engine, Scene::builtIn(file), QQmlComponent::Asynchronous, engine);
    }
    if (drawsWithGlx()) {
        // This starts a thread, which would have to wait until the driver's libraries were loaded.
        QAccessible::isActive();
        const auto loading =
            std::make_shared<std::packaged_task<void()>>([] { QOpenGLContext().create(); });
        _driver = loading->get_future();
        executor.run([loading] { (*loading)(); });
    }
}

void FirstScene::make(QSize size) {
    QQmlComponent component(_scene.engine.get(), Scene::builtIn(QStringLiteral("Main.qml")));
    if (component.isReady()) {
        _scene.mount(component, {}, nullptr, size);
    }
}

Scene FirstScene::take() {
    if (_driver.valid()) {
        _driver.get();
    }
    return std::move(_scene);
}

} // namespace conquer::gui
