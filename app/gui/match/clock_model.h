// The clock of a network match: whose move is awaited, and for how much longer.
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

public:
    using QObject::QObject;

    /// Call it for each update, and as time passes.
    void show(const net::Update& update);

    bool isRunning() const { return _clock.has_value(); }
    int seat() const { return _clock ? _clock->seat : -1; }
    int seconds() const { return _seconds; }
    bool warns() const { return _clock && _clock->warns; }
    QString sentence() const { return _sentence; }

signals:
    void changed();

private:
    std::optional<MoveClock> _clock;
    int _seconds = 0;
    QString _sentence;
};

} // namespace conquer::gui
