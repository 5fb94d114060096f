// Asks the player for permission to use Bluetooth, on the systems and Qt versions that want it.
#pragma once

#include <QObject>

#include <functional>

namespace conquer::net {

/// Answers later, on the asker's thread, unless the asker is gone by then. Only the first use
/// shows a prompt.
void askForBluetooth(QObject* asker, std::function<void(bool isGranted)> answer);

} // namespace conquer::net
