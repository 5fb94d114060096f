// Conquer in a browser, as a guest of the host that served the page.
#include "app/browser/browser_shell.h"
#include "app/browser/page_transport.h"
#include "app/gui/common/bundled_font.h"
#include "app/gui/drawn/texture_pool.h"

#include <QGuiApplication>
#include <QtQml/qqmlextensionplugin.h>

Q_IMPORT_QML_PLUGIN(ConquerPlugin)

using namespace conquer;

// The browser runs the event loop once this has returned, so all that it makes is there for good.
int main() {
    // Nothing else refers to the screens' byte code, so a static link would leave it out.
    Q_INIT_RESOURCE(qmlcache_conquer_ui);
    // Qt 6.8 now and then crashes while it collects garbage a little at a time.
    qputenv("QV4_GC_TIMELIMIT", "0");
    static int argumentCount = 0;
    new QGuiApplication(argumentCount, nullptr);
    QGuiApplication::setApplicationName(QStringLiteral("Conquer"));
    QGuiApplication::setApplicationVersion(QStringLiteral(CONQUER_VERSION));
    QGuiApplication::setQuitOnLastWindowClosed(false);
    gui::limitAtlas();
    gui::addBundledFont();
    QGuiApplication::setFont(QFont(QStringLiteral("Inter")));
    new gui::Runtime(*new InlineExecutor, {browser::pageTransport()});
    new browser::BrowserShell;
    return 0;
}
