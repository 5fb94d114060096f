// Waiting on a condition, with patience enough for a busy machine under the sanitizers.
#pragma once

#include <QTest>

namespace conquer::test {

constexpr int patience = 60'000;

[[nodiscard]] bool eventually(auto condition) {
    return QTest::qWaitFor([&] { return static_cast<bool>(condition()); }, patience);
}

} // namespace conquer::test
