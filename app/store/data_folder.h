// Where a player's things are kept. The window and the terminal share it.
#pragma once

#include <QString>

namespace conquer::store {

/// `chosen`, or if that is empty the platform's folder for Conquer.
QString dataFolder(const QString& chosen);

} // namespace conquer::store
