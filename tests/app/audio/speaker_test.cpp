// A Speaker on a machine that has no audio device.
#include "app/audio/speaker.h"
#include "tests/app/audio/listening.h"
#include "tests/support/suite.h"

#include <QElapsedTimer>
#include <QTemporaryDir>

#include <atomic>

namespace conquer::audio {

namespace speaker_test {

using namespace listening;

std::atomic<int> badFileWarnings = 0;
std::atomic<int> otherWarnings = 0;

void countWarning(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    if (message.endsWith("go.wav: it is not a WAV file")) {
        ++badFileWarnings;
    } else if (type != QtDebugMsg && type != QtInfoMsg) {
        ++otherWarnings;
    }
}

class SpeakerTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QtMessageHandler m_usualHandler = nullptr;

    /// Requests are served in order, so the warning for a bad file shows that all before it are
    /// done.
    bool catchesUp(Speaker& speaker) {
        const int before = badFileWarnings;
        speaker.setFolder(m_folder.path());
        speaker.play("go");
        return QTest::qWaitFor([&] { return badFileWarnings > before; }, 20'000);
    }

private slots:
    void initTestCase() {
        qputenv("PULSE_SERVER", "unix:" + m_folder.filePath("nothing").toLocal8Bit());
        qputenv("PIPEWIRE_REMOTE", m_folder.filePath("nothing").toLocal8Bit());
        QVERIFY(save(m_folder.filePath("go.wav"), "OggS and so on"));
        m_usualHandler = qInstallMessageHandler(countWarning);
    }

    void cleanupTestCase() { qInstallMessageHandler(m_usualHandler); }

    void noThreadStartsUntilSomethingIsToBeHeard() {
        const QDir threads("/proc/self/task");
        if (!threads.exists()) {
            QSKIP("Counting threads needs Linux");
        }
        const auto before = threads.count();
        Speaker speaker;
        speaker.setFolder(m_folder.path());
        speaker.setEffectsVolume(-1);
        speaker.setMusicVolume(std::nan(""));
        speaker.setMusicPlaying(true);
        speaker.play("win");
        QCOMPARE(QDir(threads.path()).count(), before);
    }

    void playGoesOnWithoutAStreamOfWarnings() {
        Speaker speaker;
        speaker.setMusicPlaying(true);
        QVERIFY(catchesUp(speaker));
        const int atStart = otherWarnings;
        for (int i = 0; i < 500; ++i) {
            speaker.play("clear");
        }
        QVERIFY(catchesUp(speaker));
        QCOMPARE(otherWarnings.load(), atStart);
    }

    void settingTheSameFolderReadsItsFilesAgain() {
        Speaker speaker;
        QVERIFY(catchesUp(speaker));
        QVERIFY(catchesUp(speaker));
    }

    void aSpeakerEndsPromptlyEvenAsItStarts() {
        for (int i = 0; i < 20; ++i) {
            QElapsedTimer timer;
            timer.start();
            {
                Speaker speaker;
                speaker.setMusicPlaying(true);
                speaker.play("win");
            }
            QCOMPARE_LT(timer.elapsed(), 1500);
        }
    }
};

const bool added = test::addSuite<SpeakerTest>();

} // namespace speaker_test
} // namespace conquer::audio

#include "speaker_test.moc"
