// A tree of screens, and the QML engine that runs it.
#pragma once

#include <QQmlComponent>
#include <QQmlEngine>
#include <QQuickItem>

namespace conquer::gui {

struct Scene {
    std::unique_ptr<QQmlEngine> engine;
    std::unique_ptr<QQuickItem> item;

    /// With a new engine, and nothing in it.
    static Scene empty();
    static QUrl builtIn(const QString& file);

    /// Leaves no item if the component does not make one. `parent` may be null.
    void mount(QQmlComponent& component, QVariantMap properties, QQuickItem* parent, QSize size);
    void clear();
};

} // namespace conquer::gui
