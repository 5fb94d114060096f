// A Speaker on a machine that has no audio device.
#include "app/audio/speaker.h"
#include "executor/inline_executor.h"
#include "executor/threaded_executor.h"
#include "tests/app/audio/listening.h"
#include "tests/support/suite.h"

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

/// Notes what it is asked for, and leaves the work to another executor.
template <class Real>
struct WatchedExecutor final : Executor {
    std::vector<ThreadOptions> asked;
    std::weak_ptr<QObject> context;
    Real real;

    void run(std::function<void()> job) override { real.run(std::move(job)); }
    std::shared_ptr<QObject> makeContext(const ThreadOptions& options) override {
        asked.push_back(options);
        std::shared_ptr<QObject> made = real.makeContext(options);
        context = made;
        return made;
    }
};

class SpeakerTest : public QObject {
    Q_OBJECT

    QTemporaryDir _folder;
    QtMessageHandler _usualHandler = nullptr;

    /// Requests are served in order, so the warning for a bad file shows that all before it are
    /// done.
    bool catchesUp(Speaker& speaker) {
        const int before = badFileWarnings;
        speaker.setFolder(_folder.path());
        speaker.play("go");
        return QTest::qWaitFor([&] { return badFileWarnings > before; }, 20'000);
    }

private slots:
    void initTestCase() {
        qputenv("PULSE_SERVER", "unix:" + _folder.filePath("nothing").toLocal8Bit());
        qputenv("PIPEWIRE_REMOTE", _folder.filePath("nothing").toLocal8Bit());
        QVERIFY(save(_folder.filePath("go.wav"), "OggS and so on"));
        _usualHandler = qInstallMessageHandler(countWarning);
    }

    void cleanupTestCase() { qInstallMessageHandler(_usualHandler); }

    void noThreadStartsUntilSomethingIsToBeHeard() {
        WatchedExecutor<InlineExecutor> executor;
        Speaker speaker(executor);
        speaker.setFolder(_folder.path());
        speaker.setEffectsVolume(-1);
        speaker.setMusicVolume(std::nan(""));
        speaker.setMusicPlaying(true);
        speaker.play("win");
        QVERIFY(executor.asked.empty());

        speaker.setEffectsVolume(1);
        speaker.play("win");
        speaker.play("win");
        QCOMPARE(executor.asked.size(), 1U);
        QVERIFY(executor.asked.front().isUrgent && executor.asked.front().waitAtExit);
    }

    void playGoesOnWithoutAStreamOfWarnings() {
        ThreadedExecutor executor;
        Speaker speaker(executor);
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
        ThreadedExecutor executor;
        Speaker speaker(executor);
        QVERIFY(catchesUp(speaker));
        QVERIFY(catchesUp(speaker));
    }

    void aSpeakerThatEndsNeitherWaitsForItsRequestsNorServesThem() {
        const int before = badFileWarnings;
        WatchedExecutor<InlineExecutor> executor;
        {
            Speaker speaker(executor);
            speaker.setFolder(_folder.path());
            speaker.play("go");
        }
        QVERIFY(!executor.context.expired());
        QVERIFY(QTest::qWaitFor([&] { return executor.context.expired(); }, 20'000));
        QCOMPARE(badFileWarnings.load(), before);
    }

    void theAudioThreadEndsWithItsSpeakerEvenAsItStarts() {
        for (int i = 0; i < 20; ++i) {
            WatchedExecutor<ThreadedExecutor> executor;
            {
                Speaker speaker(executor);
                speaker.setMusicPlaying(true);
                speaker.play("win");
            }
            QVERIFY(QTest::qWaitFor([&] { return executor.context.expired(); }, 20'000));
        }
    }
};

const bool added = test::addSuite<SpeakerTest>();

} // namespace speaker_test
} // namespace conquer::audio

#include "speaker_test.moc"
