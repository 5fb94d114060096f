#include "app/gui/shell/launch_options.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace launch_options_test {

using namespace conquer;
using namespace conquer::gui;

/// As the window reads its command line, with settings checked against their game.
Result<LaunchOptions> read(const QString& arguments) {
    const QTemporaryDir data;
    Result<LaunchOptions> options = parseLaunchOptions(
        QStringList{"conquer", "--data-dir", data.path()} + arguments.split(u' '));
    const std::optional<Reason> mistake = options ? settleSettings(*options) : std::nullopt;
    return mistake ? Result<LaunchOptions>(*mistake) : options;
}

class LaunchOptionsTest : public QObject {
    Q_OBJECT

private slots:
    void aRoomsSettingsAreToldApartFromWhatThePlayerBrings() {
        const Result<LaunchOptions> options =
            read("--host pyramid --port 4000 --set health=9 --set deck=random");
        QVERIFY(options);
        QCOMPARE(options->port, 4000);
        QCOMPARE(options->settings, (QVariantMap{{"health", "9"}}));
        QCOMPARE(options->brought, (QVariantMap{{"deck", "random"}}));
    }

    void helpAndVersionAreAnswered() {
        QVERIFY(read("--help")->answer.contains("\n  --qml-dir DIR "));
        QVERIFY(read("--version")->answer.startsWith("conquer "));
    }

    void aMistakeIsNamed_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("cause");
        for (const auto& [arguments, cause] :
             {std::pair("--scenes home", "--scenes goes with"),
              {"--gallery --scenes (", "not a regular expression"},
              {"--qml-dir /nowhere", "There is no folder /nowhere"},
              {"--trace=", "--trace needs a file"},
              {"--host dots --match dots", "Choose one of"},
              {"--watch", "--watch goes with --join"},
              {"--host dots --set colours=9", "colours"},
              {"--host tictactoe --players 3", "not 3"}}) {
            QTest::newRow(arguments) << arguments << cause;
        }
    }

    void aMistakeIsNamed() {
        QFETCH(QString, arguments);
        QFETCH(QString, cause);
        const Result<LaunchOptions> options = read(arguments);
        QVERIFY(!options);
        const QString said = QString::fromStdString(spell(options.reason()));
        QVERIFY2(said.contains(cause), qPrintable(said));
    }
};

const bool added = test::addSuite<LaunchOptionsTest>();

} // namespace launch_options_test

#include "launch_options_test.moc"
