// Values as CBOR. A record is a map from field numbers to values.
#pragma once

#include "engine/core/value.h"

#include <QByteArray>

namespace conquer::net {

constexpr int maxNesting = 24;

QByteArray toCbor(const Value& value);

/// Throws Malformed, also for trailing bytes, a repeated field and text that is not UTF-8.
Value fromCbor(const QByteArray& bytes);

} // namespace conquer::net
