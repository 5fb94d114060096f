// Seeded random bytes.
#pragma once

#include "engine/core/random.h"

#include <QByteArray>

namespace conquer::test {

inline QByteArray noise(Random& random, int count) {
    QByteArray bytes(count, '\0');
    for (char& byte : bytes) {
        byte = static_cast<char>(random.below(256));
    }
    return bytes;
}

} // namespace conquer::test
