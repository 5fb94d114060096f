// The window. The QML in it can be replaced while it stays open.
#pragma once

#include "app/gui/shell/app.h"
#include "app/gui/skin/screen_copy.h"

#include <QQmlEngine>
#include <QQuickItem>
#include <QQuickWindow>

namespace conquer::gui {

class MainWindow : public QQuickWindow {
    Q_OBJECT

public:
    /// Shows `file`, from the built-in QML or from the code of the app's skin, which it follows.
    /// `engine` is from `loadAhead`.
    MainWindow(App& app, QString file, QVariantMap properties = {},
               std::unique_ptr<QQmlEngine> engine = {});
    ~MainWindow() override;

    /// Starts to load the first screen on QML's own thread. Making a window loads the graphics
    /// driver, which takes about as long.
    static std::unique_ptr<QQmlEngine> loadAhead();

    bool hasScene() const { return _scene.item != nullptr; }
    /// Null unless it has one.
    QQuickItem* scene() const { return _scene.item.get(); }
    /// What the window says is wrong with a skin, each with its file and line.
    QStringList errors() const { return _errors; }
    /// From now on QML's warnings go there, in the same form, and are neither shown nor printed.
    void takeWarnings(std::function<void(const QString&)> taker);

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

    void load();
    /// Compiles the skin's code in the copy that is not in use, and shows it if all is well.
    bool loadSkinCode();
    bool replaceScene(std::unique_ptr<QQmlEngine> engine, const QUrl& file);
    static std::unique_ptr<QQmlEngine> makeEngine();
    void mount(Scene& scene, QQmlComponent& component, const QVariantMap& properties);
    void addErrors(const QList<QQmlError>& errors);
    void showErrors();
    void traceDrawing();
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

    App& _app;
    QString _file;
    QVariantMap _properties;
    /// The screens that are showing run from the first, if from either.
    std::array<std::unique_ptr<ScreenCopy>, 2> _copies;
    bool _showsSkinCode = false;
    std::function<void(const QString&)> _warningTaker;
    QStringList _errors;
    std::unique_ptr<QQmlEngine> _firstEngine;
    Scene _scene;
    Scene _errorScene;
};

} // namespace conquer::gui
