#include "app/gui/shell/activity.h"

#include <QGuiApplication>

namespace conquer::gui {

Activity::Activity(std::chrono::milliseconds patience) {
    _patience.setSingleShot(true);
    _patience.setInterval(patience);
    connect(&_patience, &QTimer::timeout, this, [this] { setLively(false); });
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this,
            [this](Qt::ApplicationState state) { setLively(state == Qt::ApplicationActive); });
    qGuiApp->installEventFilter(this);
    setLively(true);
}

bool Activity::eventFilter(QObject* watched, QEvent* event) {
    if (!watched->isWindowType()) {
        return false;
    }
    const QEvent::Type type = event->type();
    if (type == QEvent::KeyPress || type == QEvent::MouseButtonPress ||
        type == QEvent::TouchBegin) {
        setLively(true);
        const bool isKey = type == QEvent::KeyPress;
        if (std::exchange(_usesKeys, isKey) != isKey) {
            emit usesKeysChanged();
        }
    }
    return false;
}

void Activity::setLively(bool lively) {
    if (lively) {
        _patience.start();
    }
    if (std::exchange(_isLively, lively) != lively) {
        emit livelyChanged();
    }
}

} // namespace conquer::gui
