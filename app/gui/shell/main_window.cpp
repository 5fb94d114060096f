#include "app/gui/shell/main_window.h"

#include "net/core/trace/trace.h"

#include <QGuiApplication>
#include <QQmlComponent>
#include <QScreen>

namespace conquer::gui {
namespace {

constexpr QSize smallest(320, 320);
constexpr QSize usual(1000, 700);
constexpr qsizetype errorsShown = 6;
constexpr qsizetype errorsKept = 100;

QVariantMap keptWindow(App& app) {
    return app.preferences()->recall(QStringLiteral("window"), {}).toMap();
}

/// Null if it is not input.
const char* inputIn(const QEvent& event) {
    if (event.type() == QEvent::KeyPress || event.type() == QEvent::KeyRelease) {
        return "key";
    }
    return event.isPointerEvent() ? "pointer" : nullptr;
}

} // namespace

MainWindow::MainWindow(App& app, QString file, QVariantMap properties, Scene first)
    : _app(app), _file(std::move(file)), _properties(std::move(properties)),
      _firstScene(std::move(first)) {
    setTitle(QStringLiteral("Conquer"));
    setMinimumSize(smallest);
    resize(usual.boundedTo(screen()->availableSize()));
    connect(&app, &App::fullScreenChanged, this, [this] {
        setWindowStates(windowStates().setFlag(Qt::WindowFullScreen, _app.isFullScreen()));
    });
    connect(this, &QWindow::windowStateChanged, &app, [this] {
        _app.setProperty("fullScreen", windowStates().testFlag(Qt::WindowFullScreen));
    });
    app.device()->follow(*this);
    // Queued, because a skin is chosen by a screen that this may destroy.
    connect(app.skin(), &SkinModel::changed, this, &MainWindow::load, Qt::QueuedConnection);
    if (trace::isOn()) {
        traceDrawing();
    }
    load();
}

MainWindow::~MainWindow() {
    disconnect(this, nullptr, &_app, nullptr);
    _errorScene.clear();
    _scene.clear();
}

QSize MainWindow::keptSize(App& app) {
    const QVariantMap kept = keptWindow(app);
    const QSize size(kept["width"].toInt(), kept["height"].toInt());
    return (size.isEmpty() ? usual : size)
        .boundedTo(QGuiApplication::primaryScreen()->availableSize())
        .expandedTo(smallest);
}

void MainWindow::keepSize() {
    if (windowStates().testFlag(Qt::WindowFullScreen)) {
        return;
    }
    Preferences* preferences = _app.preferences();
    resize(keptSize(_app));
    setWindowStates(Qt::WindowStates::fromInt(keptWindow(_app)["states"].toInt()) &
                    (Qt::WindowMaximized | Qt::WindowFullScreen));
    // The size and the state of a window change one after the other, so wait for both.
    auto* settled = new QTimer(this);
    settled->setSingleShot(true);
    settled->setInterval(std::chrono::milliseconds(300));
    const auto remember = [this, preferences, plain = size()]() mutable {
        plain = windowStates() == Qt::WindowNoState ? size() : plain;
        preferences->remember(QStringLiteral("window"),
                              QVariantMap{{"width", plain.width()},
                                          {"height", plain.height()},
                                          {"states", windowStates().toInt()}});
    };
    connect(settled, &QTimer::timeout, this, remember);
    connect(this, &QWindow::widthChanged, settled, qOverload<>(&QTimer::start));
    connect(this, &QWindow::heightChanged, settled, qOverload<>(&QTimer::start));
    connect(this, &QWindow::windowStateChanged, settled, qOverload<>(&QTimer::start));
}

void MainWindow::takeWarnings(std::function<void(const QString&)> taker) {
    _warningTaker = std::move(taker);
    _scene.engine->setOutputWarningsToStandardError(false);
}

void MainWindow::load() {
    const SkinModel& skin = *_app.skin();
    // Settings says what is wrong with an installed skin.
    _errors = skin.isBeingEdited() ? skin.problems() : QStringList();
    // After a bad save the last good screens stay, under the error. Tokens need no reloading.
    if (skin.runsCode() && loadSkinCode()) {
        _showsSkinCode = true;
    } else if (!hasScene() || (_showsSkinCode && !(skin.runsCode() && skin.isBeingEdited()))) {
        replaceScene(_firstScene.engine ? std::move(_firstScene) : Scene::empty(),
                     Scene::builtIn(_file));
        _showsSkinCode = false;
    }
    _firstScene.clear();
    showErrors();
    emit loaded();
}

bool MainWindow::loadSkinCode() {
    const Skin& skin = _app.skin()->skin();
    std::unique_ptr<ScreenCopy>& spare = _copies.back();
    if (!spare) {
        spare = std::make_unique<ScreenCopy>();
    }
    if (const std::optional<QString> failure = spare->fill(skin)) {
        _errors.append(*failure);
        return false;
    }
    const auto urlOf = [&](const QString& file) {
        return QUrl::fromLocalFile(spare->path() + u'/' + file);
    };
    Scene next = Scene::empty();
    bool compiles = true;
    for (const QString& file : filesToCompile(skin)) {
        const QQmlComponent component(next.engine.get(), urlOf(file));
        addErrors(component.errors());
        compiles = compiles && component.isReady();
    }
    if (!compiles || !replaceScene(std::move(next), urlOf(_file))) {
        return false;
    }
    std::swap(_copies.front(), spare);
    return true;
}

bool MainWindow::replaceScene(Scene next, const QUrl& file) {
    connect(next.engine.get(), &QQmlEngine::warnings, this, &MainWindow::addErrors);
    if (next.item) {
        next.item->setParentItem(contentItem());
    } else {
        QQmlComponent component(next.engine.get(), file);
        if (component.isReady()) {
            next.mount(component, _properties, contentItem(), size());
        }
        addErrors(component.errors());
    }
    if (!next.item) {
        return false;
    }
    const bool isFirst = !hasScene();
    _scene.clear();
    _scene = std::move(next);
    if (!isFirst) {
        // This drops cached pictures, now that nothing shows them.
        releaseResources();
    }
    return true;
}

void MainWindow::addErrors(const QList<QQmlError>& errors) {
    const qsizetype before = _errors.size();
    for (const QQmlError& error : errors) {
        // Every file that uses a broken one says this, which would bury the cause.
        if (error.description().endsWith(u" unavailable") && &error != &errors.last()) {
            continue;
        }
        QString text = error.toString().remove(Scene::builtIn({}).toString());
        for (const std::unique_ptr<ScreenCopy>& copy : _copies) {
            text.remove(copy ? QUrl::fromLocalFile(copy->path() + u'/').toString() : QString());
        }
        if (_warningTaker) {
            _warningTaker(text);
        } else if (_errors.size() < errorsKept && !_errors.contains(text)) {
            _errors.append(text);
        }
    }
    if (_errors.size() != before) {
        QMetaObject::invokeMethod(this, &MainWindow::showErrors, Qt::QueuedConnection);
    }
}

void MainWindow::showErrors() {
    _errorScene.clear();
    if ((_app.skin()->isBeingEdited() || _app.skin()->runsCode()) && !_errors.isEmpty()) {
        // From the built-in copy, which no save can break.
        _errorScene = Scene::empty();
        QQmlComponent component(_errorScene.engine.get(),
                                Scene::builtIn(QStringLiteral("ErrorNotice.qml")));
        _errorScene.mount(component, {{"errors", _errors.mid(0, errorsShown)}}, contentItem(),
                          size());
    }
}

void MainWindow::traceDrawing() {
    // All four signals come on the render thread, which alone touches `since`.
    const auto since = std::make_shared<trace::Moment>();
    const auto time = [&](void (QQuickWindow::*begins)(), void (QQuickWindow::*ends)(),
                          const char* detail) {
        connect(
            this, begins, this, [since] { *since = std::chrono::steady_clock::now(); },
            Qt::DirectConnection);
        connect(
            this, ends, this,
            [since, detail] { trace::note(trace::Work::Drawing, detail, *since); },
            Qt::DirectConnection);
    };
    time(&QQuickWindow::beforeSynchronizing, &QQuickWindow::afterSynchronizing, "sync");
    time(&QQuickWindow::beforeRendering, &QQuickWindow::afterRendering, "render");
}

bool MainWindow::event(QEvent* event) {
    std::optional<trace::Span> span;
    if (const char* input = trace::isOn() ? inputIn(*event) : nullptr) {
        span.emplace(trace::Work::Input, input);
    }
    return QQuickWindow::event(event);
}

void MainWindow::resizeEvent(QResizeEvent* event) {
    QQuickWindow::resizeEvent(event);
    for (const Scene* scene : {&_scene, &_errorScene}) {
        if (scene->item) {
            scene->item->setSize(event->size());
        }
    }
}

} // namespace conquer::gui
