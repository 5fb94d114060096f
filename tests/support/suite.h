// Lets many Qt Test classes share one executable, which keeps linking short.
#pragma once

#include <QObject>
#include <QTest>

#include <functional>
#include <memory>
#include <source_location>

namespace conquer::test {

using SuiteMaker = std::function<std::unique_ptr<QObject>()>;

bool addSuite(const char* file, SuiteMaker make);

/// Registers a test class under the name of its file, which is also its name in CTest:
///     const bool added = test::addSuite<RoomTest>();
template <class Suite>
bool addSuite(std::source_location where = std::source_location::current()) {
    return addSuite(where.file_name(), [] { return std::make_unique<Suite>(); });
}

/// Runs the suite that the first argument names. The other arguments are Qt Test's.
int runSuite(QStringList arguments);

} // namespace conquer::test
