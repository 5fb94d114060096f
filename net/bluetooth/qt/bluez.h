// What Qt Bluetooth has no way to ask of BlueZ. It is built only on Linux.
#pragma once

#include <QString>

namespace conquer::net::bluetooth {

/// Drops what BlueZ remembers of a device's services, unless the player has paired or trusted it.
/// BlueZ can otherwise go on giving those that the device had before it began to host.
void forgetServices(const QString& address);

} // namespace conquer::net::bluetooth
