// Keeps a radio at one task for as long as Bluetooth is in use, and starts it again after trouble.
#pragma once

#include "net/bluetooth/radio.h"
#include "net/core/time/alarm.h"

#include <QPointer>

namespace conquer::net {

class RadioSupervisor : public QObject {
public:
    using Start = std::function<std::shared_ptr<RadioTask>()>;

    /// `stopped` is called when the task is given up, for now or for good. Neither is called
    /// before the event loop has run.
    RadioSupervisor(Radio& radio, Start start, std::function<void()> stopped);
    ~RadioSupervisor() override;

private:
    void begin();
    void pause(Duration time);

    const QPointer<Radio> _radio;
    const Start _start;
    const std::function<void()> _stopped;
    std::shared_ptr<RadioTask> _task;
    bool _hasJustFailed = false;
    Alarm _alarm{[this] { begin(); }};
};

} // namespace conquer::net
