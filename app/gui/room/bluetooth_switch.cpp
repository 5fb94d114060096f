#include "app/gui/room/bluetooth_switch.h"

#include "app/gui/match/wording.h"

namespace conquer::gui {

BluetoothSwitch::BluetoothSwitch(net::Session& session, QObject* parent)
    : QObject(parent), _session(session) {
    connect(&session, &net::Session::transportTroubled, this,
            [this](const QString& name, const std::optional<Reason>& trouble) {
                if (name == net::bluetoothName) {
                    show(trouble);
                }
            });
}

void BluetoothSwitch::setOn(bool on) {
    if (std::exchange(_isOn, on) != on) {
        _session.setTransportEnabled(net::bluetoothName, _isOn && !_isResting);
        show(std::nullopt);
        emit switched();
    }
}

void BluetoothSwitch::setResting(bool resting) {
    if (std::exchange(_isResting, resting) != resting) {
        _session.setTransportEnabled(net::bluetoothName, _isOn && !_isResting);
        emit restingChanged();
    }
}

void BluetoothSwitch::setTrying(bool trying) {
    if (std::exchange(_isTrying, trying) != trying) {
        _session.setTransportTesting(net::bluetoothName, trying);
        emit tryingChanged();
    }
}

QString BluetoothSwitch::trouble() const {
    // News of a trouble can cross with the switch.
    return _isOn && _trouble ? say(*_trouble) : QString();
}

void BluetoothSwitch::show(const std::optional<Reason>& trouble) {
    if (std::exchange(_trouble, trouble) != trouble) {
        emit troubleChanged();
    }
}

} // namespace conquer::gui
