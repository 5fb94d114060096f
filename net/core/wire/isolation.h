// Keeps players' right-to-left text from reordering the sentence around it. It is for what a person
// reads: JSON lines, the store and the wire hold names as they are.
#pragma once

#include "engine/core/reason.h"

#include <QString>

#include <string>

namespace conquer::net {

/// Between Unicode's isolate marks if it holds anything that is written from right to left, and
/// without direction controls that could reach past it. Text that needs neither comes back
/// unchanged, as does a name or a list of names that is isolated already.
QString isolated(const QString& text);
std::string isolated(const std::string& text);

/// As `spell`, with each detail isolated.
std::string spellIsolated(const Reason& reason);

/// As `plainText`, but it keeps isolates, and closes any that are left open.
QString plainLine(const QString& text);

} // namespace conquer::net
