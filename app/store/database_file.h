// Puts a database file in place: a new one, or a repaired one for one that is damaged. It is built
// under another name first, so neither a kill nor a full disk leaves half of one. The caller holds
// the lock that keeps other copies of the app away.
#pragma once

#include "app/store/schema.h"

namespace conquer::store {

/// Also while it is between two names, because it is being replaced.
bool databaseExists(const QString& path);

/// Does nothing if there is one.
void createDatabase(const QString& path, const Migrations& steps);

/// Keeps the damaged file beside the repaired one, and gives what to tell the player. If it throws,
/// the damaged file is where it was.
Reason repairDatabase(const QString& path, const Migrations& steps);

} // namespace conquer::store
