// Bluetooth on this device's own radio, through Qt Bluetooth.
#pragma once

#include "net/core/transport/transport.h"

namespace conquer::net {

/// In a build without Qt Bluetooth, all that it is asked to do fails, and says why.
TransportFactory systemBluetoothTransport();

} // namespace conquer::net
