// Stands in for the rest of this folder in a build without Qt Bluetooth.
#include "net/bluetooth/bluetooth_transport.h"
#include "net/bluetooth/qt/system_radio.h"

namespace conquer::net {

TransportFactory systemBluetoothTransport() {
    return [] { return std::make_unique<BluetoothTransport>(makeAbsentRadio()); };
}

} // namespace conquer::net
