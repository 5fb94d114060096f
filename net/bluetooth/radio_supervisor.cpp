#include "net/bluetooth/radio_supervisor.h"

namespace conquer::net {
namespace {

constexpr Duration retryGap = 2s;

} // namespace

RadioSupervisor::RadioSupervisor(Radio& radio, Start start, std::function<void()> stopped)
    : _radio(&radio), _start(std::move(start)), _stopped(std::move(stopped)) {
    connect(_radio, &Radio::switched, this, [this] { pause(0ms); });
    _alarm.ringIn(0ms);
}

RadioSupervisor::~RadioSupervisor() {
    if (_radio) {
        _radio->report(this, std::nullopt);
    }
}

void RadioSupervisor::begin() {
    if (!_radio || !_radio->isInUse()) {
        return;
    }
    _task = _start();
    connect(_task.get(), &RadioTask::opened, this, [this] {
        _hasJustFailed = false;
        _radio->report(this, std::nullopt);
    });
    connect(_task.get(), &RadioTask::closed, this, [this](Fault fault) {
        // Systems have passing errors too, which are worth a word only if they do not pass.
        if (std::exchange(_hasJustFailed, true) || radioTrouble(fault)) {
            _radio->report(this, fault);
        }
        pause(retryGap);
    });
}

void RadioSupervisor::pause(Duration time) {
    _alarm.ringIn(time);
    if (_task) {
        std::exchange(_task, nullptr)->disconnect(this);
        _stopped();
    }
}

} // namespace conquer::net
