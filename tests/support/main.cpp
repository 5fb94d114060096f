#include "tests/support/suite.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    const QCoreApplication app(argc, argv);
    return conquer::test::runSuite(QCoreApplication::arguments());
}
