// The window. The QML in it can be replaced while it stays open.
#pragma once

#include "app/gui/shell/app.h"
#include "app/gui/shell/design_folder.h"

#include <QQuickItem>
#include <QQuickWindow>

namespace conquer::gui {

class MainWindow : public QQuickWindow {
    Q_OBJECT

public:
    /// Shows `file`, from the built-in QML or, reloading at every save, from a designer's folder.
    MainWindow(App& app, QString file, QVariantMap properties = {},
               const QString& designFolder = {});
    ~MainWindow() override;

    bool hasScene() const { return _scene.item != nullptr; }
    /// Null unless it has one.
    QQuickItem* scene() const { return _scene.item.get(); }
    /// What the window says is wrong with a designer's QML, each with its file and line.
    QStringList errors() const { return _errors; }

    /// Takes the size that it had last time, and remembers it from now on.
    void keepSize();

signals:
    void loaded();

private:
    struct Scene {
        std::unique_ptr<QQmlEngine> engine;
        std::unique_ptr<QQuickItem> item;

        void clear();
    };

    void load(const QStringList& savedFiles);
    std::unique_ptr<QQmlEngine> makeEngine() const;
    void mount(Scene& scene, QQmlComponent& component, const QVariantMap& properties);
    void addErrors(const QList<QQmlError>& errors);
    void showErrors();
    void traceDrawing();
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

    App& _app;
    QString _file;
    QVariantMap _properties;
    std::optional<DesignFolder> _design;
    /// Saved since the last load that worked. They are compiled even if no open screen uses them.
    QStringList _unchecked;
    QStringList _errors;
    Scene _scene;
    Scene _errorScene;
};

} // namespace conquer::gui
