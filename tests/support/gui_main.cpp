#include "app/gui/common/runtime.h"
#include "executor/threaded_executor.h"
#include "net/lan/lan_transport.h"
#include "tests/support/suite.h"

#include <QGuiApplication>
#include <QtQml/qqmlextensionplugin.h>

Q_IMPORT_QML_PLUGIN(ConquerPlugin)

int main(int argc, char** argv) {
    conquer::gui::prepareQt();
    const QGuiApplication app(argc, argv);
    conquer::ThreadedExecutor executor;
    const conquer::gui::Runtime runtime(executor, {conquer::net::lanTransport(executor)});
    return conquer::test::runSuite(QGuiApplication::arguments());
}
