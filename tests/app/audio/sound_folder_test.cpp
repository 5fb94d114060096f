#include "app/audio/sound_folder.h"
#include "tests/app/audio/listening.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTemporaryDir>

namespace conquer::audio {

namespace sound_folder_test {

using namespace listening;

std::vector<float> builtIn(const QString& name) {
    return SoundFolder().find(name)->samples;
}

class SoundFolderTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QTest::failOnWarning(QRegularExpression(".")); }

    void aDesignersFileReplacesOnlyItsOwnSound() {
        const QTemporaryDir folder;
        QVERIFY(replace(folder.path(), "go", "up"));
        SoundFolder sounds(folder.path());
        QCOMPARE(sounds.find("go")->samples, builtIn("up"));
        QCOMPARE(sounds.find("win")->samples, builtIn("win"));
    }

    void aBadFileIsReportedOnceAndTheBuiltInSoundStandsIn() {
        const QTemporaryDir folder;
        QVERIFY(save(folder.filePath("go.wav"), "OggS and so on"));
        QTest::ignoreMessage(QtWarningMsg, qPrintable("Cannot play " + folder.filePath("go.wav") +
                                                      ": it is not a WAV file"));
        SoundFolder sounds(folder.path());
        QCOMPARE(sounds.find("go")->samples, builtIn("go"));
        QCOMPARE(sounds.find("go")->samples, builtIn("go"));
    }

    void anUnknownNameIsReportedOnce() {
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("^Cannot play :/sounds/gong.wav: ."));
        SoundFolder sounds;
        QVERIFY(!sounds.find("gong"));
        QVERIFY(!sounds.find("gong"));
    }
};

const bool added = test::addSuite<SoundFolderTest>();

} // namespace sound_folder_test
} // namespace conquer::audio

#include "sound_folder_test.moc"
