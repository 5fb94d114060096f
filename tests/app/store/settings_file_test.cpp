#include "app/store/ini_file.h"
#include "app/store/settings_file.h"
#include "tests/app/store/test_folder.h"
#include "tests/support/suite.h"

#include <QSettings>
#include <QStringEncoder>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

namespace settings_file_test {

using namespace conquer;
using store::SettingsFile;
using test::DataFolder;

class SettingsFileTest : public QObject {
    Q_OBJECT

private slots:
    void aValueIsReadHoweverItIsTypedOrGetsANoticeAndThePrivateChoice_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("outcome");
        const auto row = [](const QByteArray& bytes, const char* outcome) {
            QTest::newRow(bytes.left(80).toPercentEncoding(" =[]")) << bytes << outcome;
        };
        row("[General]\nrecording=Never\n", "never");
        row("[general]\r\n Recording = \" ASK \" \r\nBLUETOOTH=On", "ask true");
        row("\xef\xbb\xbfrecording='never' # for now\r\nbluetooth=[true]\r\n", "never true");
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        row(utf16(u"[General]\r\nrecording=“Ask”\r\n"), "ask");
        row("[General]\nrecording=always\n[setup]\ndots=[1]\nrecording=never\n", "never");
        row("recording=never\nrecording=always\n", "never");
        row("recordings=Never\n", "never");
        row("[General]\nname=Never", "always");

        row("recording=nevr\n", "never, told");
        row("recording=\n", "never, told");
        row("recording: always\n", "never, told");
        row("bluetooth=[\\\"maybe\\\"]\n", "always false, told");
        row("theme=blue\n", "always, told");
        row("", "never, told");
        row(QByteArray(200, '\0'), "never, told");
        row("[General]\nhomeGame=[\\\"bubb", "never, told");
        row("[General]\nrecording=ask\n\xff\xfe\x01\n", "ask, told");
        row("name=Ann\n" + QByteArray(store::maxIniBytes, ' '), "never, told");
    }

    void aValueIsReadHoweverItIsTypedOrGetsANoticeAndThePrivateChoice() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, outcome);
        const DataFolder folder;
        QVERIFY(folder.write("settings.ini", bytes));
        const SettingsFile settings(folder.path);
        QCOMPARE((settings.value("recording") + ' ' + settings.value("bluetooth")).trimmed() +
                     (settings.notice() ? ", told" : ""),
                 outcome);
    }

    void aDamagedFileIsKeptAndItsPrivateChoiceIsSaved() {
        const DataFolder folder;
        const QByteArray damaged = "theme=light\n" + QByteArray(9, '\0');
        QVERIFY(folder.write("settings.ini", damaged));
        SettingsFile settings(folder.path);
        QVERIFY(settings.set("name", "Ann") && !settings.save());
        QCOMPARE(folder.bytesOfOnly("settings.ini"),
                 "[General]\nrecording=never\nname=Ann\ntheme=light\n");
        QCOMPARE(folder.bytesOfOnly("settings.ini.damaged-*"), damaged);
    }

    void aSaveThatRunsOutOfRoomKeepsTheOldSettingsAndIsTriedAgain() {
#ifdef Q_OS_UNIX
        const DataFolder folder;
        QVERIFY(folder.write("settings.ini", "recording=never\n"));
        SettingsFile settings(folder.path);
        settings.set("lastFolder", QString(2000, 'x'));
        rlimit usual{};
        QCOMPARE(getrlimit(RLIMIT_FSIZE, &usual), 0);
        const rlimit tight{1000, usual.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        const std::optional<Reason> failure = settings.save();
        setrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, handler);
        QVERIFY(failure);
        QCOMPARE(folder.bytesOfOnly("*"), "recording=never\n");
        QVERIFY(!settings.save());
        QCOMPARE(SettingsFile(folder.path).value("lastFolder").size(), 2000);
#else
        QSKIP("This needs a limit on the size of files.");
#endif
    }

    void twoCopiesKeepEachOthersChangesInAFileThatQtReadsAlike() {
        const DataFolder folder;
        SettingsFile one(folder.path);
        SettingsFile other(folder.path);
        const QMap<QString, QString> values{{"name", "@Jo, \"Жанна\"; \\n"},
                                            {"setup/dots-host/x", R"([{"a":"b\n"}])"},
                                            {"z", " z"}};
        for (const auto& [key, value] : values.asKeyValueRange()) {
            (key == "name" ? one : other).set(key, value);
        }
        QVERIFY(!one.save() && !other.save());
        const QSettings qt(folder.path + "/settings.ini", QSettings::IniFormat);
        for (const auto& [key, value] : values.asKeyValueRange()) {
            QCOMPARE(SettingsFile(folder.path).value(key), value);
            QCOMPARE(qt.value(key).toString(), value);
        }
    }
};

const bool added = test::addSuite<SettingsFileTest>();

} // namespace settings_file_test

#include "settings_file_test.moc"
