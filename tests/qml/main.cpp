// Runs Qt Quick Tests on the real screens, with a silent app that keeps its data to itself.
#include "app/gui/shell/app.h"

#include <QTemporaryDir>
#include <QtQml/qqmlextensionplugin.h>
#include <QtQuickTest>

Q_IMPORT_QML_PLUGIN(ConquerPlugin)

class TestSetup : public QObject {
    Q_OBJECT

public slots:
    void applicationAvailable() {
        _app.emplace(_data.path());
        _app->preferences()->setMusicVolume(0);
        _app->preferences()->setEffectsVolume(0);
        _app->preferences()->setName("Robin");
        _app->game()->setSeed(1);
        _app->setPort(0);
    }

    void qmlEngineAvailable(QQmlEngine* engine) { engine->addImportPath("qrc:/qt/qml"); }
    void cleanupTestCase() { _app.reset(); }

private:
    QTemporaryDir _data;
    std::optional<conquer::gui::App> _app;
};

QUICK_TEST_MAIN_WITH_SETUP(screens, TestSetup)

#include "main.moc"
