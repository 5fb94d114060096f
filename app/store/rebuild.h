// Copies all that can be read of a damaged database into a new one, and works out what is missing.
#pragma once

#include "app/store/losses.h"
#include "app/store/schema.h"

namespace conquer::store {

/// `scratchPath` is a copy of the damaged database, which this spoils. `fresh` has the newest
/// tables and no rows. `mayHaveKeys` is false if servers' keys have not been moved into the
/// database yet.
Losses rebuild(const QString& scratchPath, Connection& fresh, const Migrations& steps,
               bool mayHaveKeys);

} // namespace conquer::store
