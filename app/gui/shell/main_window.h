// The window. The QML in it can be replaced while it stays open.
#pragma once

#include "app/gui/shell/app.h"
#include "app/gui/shell/scene.h"
#include "app/gui/skin/screen_copy.h"

#include <QQuickWindow>

namespace conquer::gui {

class MainWindow : public QQuickWindow {
    Q_OBJECT

public:
    /// Shows `file`, from the built-in QML or from the code of the app's skin, which it follows.
    /// `first` is from a FirstScene.
    MainWindow(App& app, QString file, QVariantMap properties = {}, Scene first = {});
    ~MainWindow() override;

    /// The one that `keepSize` gives it.
    static QSize keptSize(App& app);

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
    void load();
    /// Compiles the skin's code in the copy that is not in use, and shows it if all is well.
    bool loadSkinCode();
    /// Makes the file's item in `next`, unless it has one.
    bool replaceScene(Scene next, const QUrl& file);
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
    Scene _firstScene;
    Scene _scene;
    Scene _errorScene;
};

} // namespace conquer::gui
