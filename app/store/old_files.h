// Moves servers.ini and best.ini, which Conquer 0.1.0 kept beside the database, into it.
#pragma once

#include "app/store/connection.h"
#include "app/store/losses.h"

namespace conquer::store {

struct OldFile {
    QString path;
    /// Set if it was damaged.
    std::optional<Losses> losses;
};

bool hasOldFiles(const QString& folder);
bool hasOldServers(const QString& folder);

/// Adds what can be read of them. A key that the database has already stays, as does a better
/// result.
std::vector<OldFile> importOldFiles(const QString& folder, Connection& connection);
/// Renames a file whose import has been committed. Gives a notice if it was damaged.
std::optional<Reason> putAway(const OldFile& file);

} // namespace conquer::store
