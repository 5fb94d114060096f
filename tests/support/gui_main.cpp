#include "tests/support/suite.h"

#include <QGuiApplication>
#include <QtQml/qqmlextensionplugin.h>

Q_IMPORT_QML_PLUGIN(ConquerPlugin)

int main(int argc, char** argv) {
    const QGuiApplication app(argc, argv);
    return conquer::test::runSuite(QGuiApplication::arguments());
}
