// News of a loss that nobody was there to hear, as when a repair ends while the app is closing. It
// waits in the data folder for the next start.
#pragma once

#include "engine/core/reason.h"

#include <QString>

namespace conquer::store {

void keepUntold(const QString& folder, const Reason& sentence);
/// Gives it only once.
std::optional<Reason> takeUntold(const QString& folder);

} // namespace conquer::store
