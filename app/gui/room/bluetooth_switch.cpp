#include "app/gui/room/bluetooth_switch.h"

#include "app/gui/common/wording.h"

namespace conquer::gui {

BluetoothSwitch::BluetoothSwitch(RoomDirectory& directory, QObject* parent)
    : QObject(parent), _directory(directory) {
    connect(&directory, &RoomDirectory::bluetoothTroubled, this, &BluetoothSwitch::showTrouble);
}

void BluetoothSwitch::setOn(bool on) {
    if (std::exchange(_isOn, on) != on) {
        _directory.setBluetoothEnabled(_isOn && !_isResting);
        showTrouble(std::nullopt);
        emit switched();
    }
}

void BluetoothSwitch::setResting(bool resting) {
    if (std::exchange(_isResting, resting) != resting) {
        _directory.setBluetoothEnabled(_isOn && !_isResting);
        emit restingChanged();
    }
}

void BluetoothSwitch::setTrying(bool trying) {
    if (std::exchange(_isTrying, trying) != trying) {
        _directory.setBluetoothTesting(trying);
        emit tryingChanged();
    }
}

QString BluetoothSwitch::trouble() const {
    // News of a trouble can cross with the switch.
    return _isOn && _trouble ? shownText(*_trouble) : QString();
}

void BluetoothSwitch::showTrouble(const std::optional<Reason>& trouble) {
    if (std::exchange(_trouble, trouble) != trouble) {
        emit troubleChanged();
    }
}

} // namespace conquer::gui
