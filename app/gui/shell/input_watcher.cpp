#include "app/gui/shell/input_watcher.h"

#include <QGuiApplication>
#include <QKeyEvent>

namespace conquer::gui {

InputWatcher::InputWatcher(std::chrono::milliseconds idleAfter) {
    _idleTimer.setSingleShot(true);
    _idleTimer.setInterval(idleAfter);
    connect(&_idleTimer, &QTimer::timeout, this, [this] { setLively(false); });
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this,
            [this](Qt::ApplicationState state) { setLively(state == Qt::ApplicationActive); });
    qGuiApp->installEventFilter(this);
    setLively(true);
}

bool InputWatcher::eventFilter(QObject* watched, QEvent* event) {
    if (!watched->isWindowType()) {
        return false;
    }
    const QEvent::Type type = event->type();
    if (type == QEvent::KeyPress || type == QEvent::MouseButtonPress ||
        type == QEvent::TouchBegin) {
        setLively(true);
        // A phone sends Back as a key.
        const bool isKey =
            type == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() != Qt::Key_Back;
        if (std::exchange(_usesKeys, isKey) != isKey) {
            emit usesKeysChanged();
        }
    }
    return false;
}

void InputWatcher::setLively(bool lively) {
    if (lively) {
        _idleTimer.start();
    }
    if (std::exchange(_isLively, lively) != lively) {
        emit livelyChanged();
    }
}

} // namespace conquer::gui
