// The clock of a network match: whose move is awaited, and for how much longer, and how long it is
// until a party's bell.
#pragma once

#include "net/core/guest/update.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace conquer::gui {

class ClockModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A clock comes from a GameModel.")

    Q_PROPERTY(bool running READ isRunning NOTIFY changed)
    Q_PROPERTY(int seat READ seat NOTIFY changed)
    Q_PROPERTY(int seconds READ seconds NOTIFY changed)
    Q_PROPERTY(bool warns READ warns NOTIFY changed)
    Q_PROPERTY(QString sentence READ sentence NOTIFY changed)
    /// In whole seconds, or -1 if the match has no bell.
    Q_PROPERTY(int untilBell READ untilBell NOTIFY untilBellChanged)

public:
    using QObject::QObject;

    /// Call it for each update, and as time passes.
    void show(const net::Update& update);

    bool isRunning() const { return _clock.has_value(); }
    int seat() const { return _clock ? _clock->seat : -1; }
    int seconds() const { return _seconds; }
    bool warns() const { return _clock && _clock->warns; }
    QString sentence() const { return _sentence; }
    int untilBell() const { return _untilBell; }

signals:
    void changed();
    void untilBellChanged();

private:
    std::optional<MoveClock> _clock;
    int _seconds = 0;
    QString _sentence;
    int _untilBell = -1;
};

} // namespace conquer::gui
