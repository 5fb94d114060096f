// A sentence as it is stored, so that it can still be translated when it is read back.
#pragma once

#include "engine/core/reason.h"

#include <QString>

namespace conquer::store {

/// An array of its text, its details, and an array for each sentence that follows.
QString reasonToJson(const Reason& sentence);
/// Its text is empty if the JSON cannot be read.
Reason reasonFromJson(const QString& json);

} // namespace conquer::store
