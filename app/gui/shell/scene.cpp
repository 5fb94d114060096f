#include "app/gui/shell/scene.h"

#include "app/gui/skin/skin_files.h"

#include <QCoreApplication>

namespace conquer::gui {

Scene Scene::empty() {
    auto engine = std::make_unique<QQmlEngine>();
    engine->addImportPath(QStringLiteral("qrc:/qt/qml"));
    QObject::connect(engine.get(), &QQmlEngine::exit, qApp, &QCoreApplication::exit,
                     Qt::QueuedConnection);
    return {std::move(engine), {}};
}

QUrl Scene::builtIn(const QString& file) {
    return QUrl("qrc" + QString(builtInQml) + u'/' + file);
}

void Scene::mount(QQmlComponent& component, QVariantMap properties, QQuickItem* parent,
                  QSize size) {
    properties.insert({{"parent", QVariant::fromValue(parent)},
                       {"width", size.width()},
                       {"height", size.height()}});
    std::unique_ptr<QObject> made(component.createWithInitialProperties(properties));
    if (qobject_cast<QQuickItem*>(made.get())) {
        item.reset(static_cast<QQuickItem*>(made.release()));
    }
}

void Scene::clear() {
    item.reset();
    engine.reset();
}

} // namespace conquer::gui
