#include "tests/support/suite.h"

#include <QFileInfo>

#include <iostream>
#include <map>

namespace conquer::test {
namespace {

std::map<QString, SuiteMaker>& suites() {
    static std::map<QString, SuiteMaker> all;
    return all;
}

} // namespace

bool addSuite(const char* file, SuiteMaker make) {
    return suites().emplace(QFileInfo(file).baseName(), std::move(make)).second;
}

int runSuite(QStringList arguments) {
    const auto found = suites().find(arguments.value(1));
    if (found == suites().end()) {
        std::cerr << "Name one of these suites, then any Qt Test options:\n";
        for (const auto& [name, make] : suites()) {
            std::cerr << "  " << name.toStdString() << '\n';
        }
        return 2;
    }
    // However a suite is started, its discovery never reaches a real network.
    if (!qEnvironmentVariableIsSet("CONQUER_PRIVATE_NETWORK")) {
        qputenv("CONQUER_INTERFACE", "lo");
    }
    arguments.removeAt(1);
    return QTest::qExec(found->second().get(), arguments);
}

} // namespace conquer::test
