// A Speaker on a real sound server. Each test runs itself again under tests/rigs/record-sound: the
// inner run plays, and the outer one measures the recording.
#include "app/audio/sound_folder.h"
#include "app/audio/speaker.h"
#include "app/audio/wav.h"
#include "executor/threaded_executor.h"
#include "tests/app/audio/listening.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"
#include "tests/support/wait.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <atomic>

#if defined(Q_OS_LINUX) && QT_VERSION < QT_VERSION_CHECK(6, 6, 0)
#define CONQUER_FAILS_WRITES
#include <dlfcn.h>

namespace {
std::atomic<bool> failsNextWrite = false;
} // namespace

/// Qt calls this in place of PulseAudio's own. A real stream dies at just that moment too rarely.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" Q_DECL_EXPORT int pa_stream_begin_write(void* stream, void** data, std::size_t* size) {
    static const auto real = reinterpret_cast<decltype(&pa_stream_begin_write)>(
        dlsym(RTLD_NEXT, "pa_stream_begin_write"));
    return failsNextWrite.exchange(false) ? -1 : real(stream, data, size);
}
#endif

namespace conquer::audio {
namespace {

using namespace listening;

constexpr int recordingRate = 48000;
constexpr int patience = 30'000;

/// Neither runs out on a busy machine.
constexpr SpeakerTimeouts patient{.effect = std::chrono::hours(1), .exit = std::chrono::hours(1)};
/// For an audio thread that is stuck for good, where waiting longer would change nothing.
constexpr SpeakerTimeouts impatientAtExit{.effect = patient.effect,
                                          .exit = std::chrono::milliseconds(200)};

QString serverPid() {
    return qEnvironmentVariable("CONQUER_SOUND_SERVER_PID");
}

bool insideRig() {
    return !serverPid().isEmpty();
}

QByteArray pactl(const QString& command) {
    QProcess process;
    process.start("env", QStringList{"LC_ALL=C", "pactl"} + command.split(' '));
    process.waitForFinished();
    return process.readAllStandardOutput();
}

bool streamOpens() {
    return QTest::qWaitFor([] { return !pactl("list short sink-inputs").isEmpty(); }, patience);
}

/// The server lists a stream before Qt has finished opening it. One that ends in between is another
/// case, which hangs in Qt 6.4.
bool streamPlays() {
    static const QRegularExpression filled("Buffer Latency: [1-9]");
    return QTest::qWaitFor([] { return QString(pactl("list sink-inputs")).contains(filled); },
                           patience);
}

bool streamCloses() {
    return QTest::qWaitFor([] { return pactl("list short sink-inputs").isEmpty(); }, patience);
}

bool playsThenRests(Speaker& speaker, const QString& name) {
    speaker.play(name);
    return streamOpens() && streamCloses();
}

bool killServer() {
    return QProcess::execute("sh", {"-c", "kill -KILL " + serverPid()}) == 0;
}

/// Each of Qt's connections has a thread, which ends once Qt has seen that the server is gone.
QStringList connectionThreads() {
    const QDir folder("/proc/self/task");
    QStringList threads = folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    threads.removeIf([&](const QString& thread) {
        QFile file(folder.filePath(thread + "/comm"));
        const QByteArray name = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        return !name.startsWith("threaded-ml") && !name.startsWith("QPulseAudioEng");
    });
    return threads;
}

/// Long enough to take in Qt's own attempt to reconnect, and two of the Speaker's.
void playOnWithNoServer(Speaker& speaker) {
    for (const QDeadlineTimer end(4000); !end.hasExpired();) {
        speaker.play("clear");
        QVERIFY(pactl("list short sinks").isEmpty());
    }
}

double builtInLoudness(const QString& name) {
    const auto sound = SoundFolder().find(name);
    return loudnessOf(sound->samples, sound->rate);
}

class SpeakerRecordingTest : public QObject {
    Q_OBJECT

    QByteArray _log;
    std::vector<float> _heard;

    bool record() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("heard.wav");
        QProcess rig;
        rig.setProcessChannelMode(QProcess::MergedChannels);
        rig.start(test::sourcePath("tests/rigs/record-sound"),
                  {file, QCoreApplication::applicationFilePath(), "speaker_recording_test",
                   QTest::currentTestFunction()});
        const bool ended = rig.waitForFinished(4 * patience);
        _log = rig.readAll();
        const SoundOrFault recording = readWav(file);
        const auto* sound = std::get_if<Sound>(&recording);
        _heard = sound ? leftOf(*sound) : std::vector<float>();
        return ended && rig.exitCode() == 0 && sound;
    }

    double secondsOfSound() const {
        const auto count = std::ranges::count_if(_heard, [](float x) { return x != 0; });
        return static_cast<double>(count) / recordingRate;
    }

private slots:
    void initTestCase() {
        for (const char* tool : {"pulseaudio", "pactl", "parec"}) {
            if (QStandardPaths::findExecutable(tool).isEmpty()) {
                QSKIP("Recording needs pulseaudio and pulseaudio-utils");
            }
        }
    }

    void anEffectIsHeardAtItsOwnPitchAndLevelAndThenTheDeviceIsLetGo() {
        if (insideRig()) {
            ThreadedExecutor executor;
            Speaker speaker(executor, patient);
            QVERIFY(playsThenRests(speaker, "link-3"));
            return;
        }
        QVERIFY2(record(), _log);
        QCOMPARE(noteOf(_heard, recordingRate), 0);
        QCOMPARE_LT(std::abs(loudnessOf(_heard, recordingRate) - builtInLoudness("link-3")), 3);
    }

    void mutedSoundsAreNotHeard() {
        if (insideRig()) {
            ThreadedExecutor executor;
            Speaker speaker(executor, patient);
            speaker.setMusicVolume(0);
            speaker.setMusicPlaying(true);
            speaker.setEffectsVolume(0);
            speaker.play("win");
            speaker.setEffectsVolume(1);
            QVERIFY(playsThenRests(speaker, "up"));
            return;
        }
        QVERIFY2(record(), _log);
        QCOMPARE_LT(std::abs(secondsOfSound() - 0.1), 0.03); // "up" alone.
    }

    void musicReturnsWhenADeviceIsPluggedBackIn() {
        if (!insideRig()) {
            QVERIFY2(record(), _log);
            return;
        }
        ThreadedExecutor executor;
        Speaker speaker(executor, patient);
        speaker.setMusicPlaying(true);
        QVERIFY(streamPlays());
        pactl("unload-module module-null-sink");
        QVERIFY(streamCloses());
        speaker.play("clear");
        pactl("load-module module-null-sink sink_name=headphones norewinds=1");
        QVERIFY(streamOpens());
    }

    void anUnderrunJustAsTheDeviceIsLetGoIsSurvived() {
        if (!insideRig()) {
            // With this, freed memory is overwritten, so that using it does not go unnoticed.
            qputenv("MALLOC_PERTURB_", "165");
            QVERIFY2(record(), _log);
            return;
        }
        ThreadedExecutor executor;
        Speaker speaker(executor, patient);
        speaker.play("up");
        QVERIFY(streamOpens());
        // This program stalls until the device is due to rest, and the server then answers late.
        const QString stalls = QStringLiteral("sleep 0.5; kill -STOP %1; sleep 2.2; kill -STOP %2; "
                                              "kill -CONT %1; sleep 0.4; kill -CONT %2")
                                   .arg(QCoreApplication::applicationPid())
                                   .arg(serverPid());
        QCOMPARE(QProcess::execute("sh", {"-c", stalls}), 0);
        QVERIFY(streamCloses());
        QVERIFY(playsThenRests(speaker, "up"));
    }

    void anUnderrunJustAsTheProgramQuitsIsSurvived() {
        if (!insideRig()) {
            qputenv("MALLOC_PERTURB_", "165");
            QVERIFY2(record(), _log);
            return;
        }
        ThreadedExecutor executor;
        std::optional<Speaker> speaker(std::in_place, executor, patient);
        speaker->play("up");
        QVERIFY(streamOpens());
        // As above, but the speaker is gone before the server answers.
        QProcess stalls;
        stalls.start("sh",
                     {"-c", QStringLiteral("sleep 0.5; kill -STOP %1; sleep 2.2; kill -STOP %2; "
                                           "echo; kill -CONT %1; sleep 0.4; kill -CONT %2")
                                .arg(QCoreApplication::applicationPid())
                                .arg(serverPid())});
        QVERIFY(stalls.waitForReadyRead(test::patience));
        speaker.reset();
        QVERIFY(stalls.waitForFinished(test::patience));
        QVERIFY(streamCloses());
        QVERIFY(playsThenRests(speaker.emplace(executor, patient), "up"));
    }

    void aFrozenServerDoesNotKeepTheProgramFromEnding() {
        if (!insideRig()) {
            QVERIFY2(record(), _log);
            return;
        }
        ThreadedExecutor executor;
        Speaker speaker(executor, impatientAtExit);
        QVERIFY(playsThenRests(speaker, "up"));
        QCOMPARE(QProcess::execute("sh", {"-c", "kill -STOP " + serverPid()}), 0);
        speaker.setMusicPlaying(true);
        // Nothing shows that the audio thread is stuck, so it is given as long as another caller.
        QCOMPARE(QProcess::execute("timeout", {"1", "pactl", "info"}), 124);
    }

    void theServersDeathMidPlayIsSurvived() {
        if (!insideRig()) {
            QVERIFY2(record(), _log);
            QCOMPARE_GT(secondsOfSound(), 0.05);
            QVERIFY2(!_log.contains("does not answer") && _log.count("QWARN") < 10, _log);
            return;
        }
        ThreadedExecutor executor;
        Speaker speaker(executor, patient);
        QVERIFY(playsThenRests(speaker, "up"));
        speaker.setMusicPlaying(true);
        QVERIFY(streamPlays());
        QVERIFY(killServer());
        playOnWithNoServer(speaker);
    }

    void aStreamThatDiesAsItIsWrittenDoesNotSpoilQuitting() {
#ifdef CONQUER_FAILS_WRITES
        if (!insideRig()) {
            QVERIFY2(record(), _log);
            QVERIFY2(_log.contains("begin_write") && !_log.contains("does not answer"), _log);
            return;
        }
        ThreadedExecutor executor;
        Speaker speaker(executor, impatientAtExit);
        speaker.setMusicPlaying(true);
        QVERIFY(streamPlays());
        failsNextWrite = true;
        QVERIFY(QTest::qWaitFor([] { return !failsNextWrite; }, patience));
        QVERIFY(killServer());
        playOnWithNoServer(speaker);
#else
        QSKIP("Only Qt before 6.6 is stuck after that");
#endif
    }

    void theServersDeathBetweenSoundsIsSurvived() {
        if (!insideRig()) {
            QVERIFY2(record(), _log);
            QVERIFY2(!_log.contains("does not answer") && _log.count("QWARN") < 10, _log);
            return;
        }
        ThreadedExecutor executor;
        Speaker speaker(executor, patient);
        QVERIFY(playsThenRests(speaker, "up"));
        const QStringList connected = connectionThreads();
        QVERIFY(!connected.isEmpty() && killServer());
        // Qt 6.4 has two connections, and hangs if a stream is opened before both have ended.
        const auto stillRuns = [&](const QString& thread) { return connected.contains(thread); };
        QVERIFY(QTest::qWaitFor(
            [&] { return std::ranges::none_of(connectionThreads(), stillRuns); }, patience));
        playOnWithNoServer(speaker);
    }
};

const bool added = test::addSuite<SpeakerRecordingTest>();

} // namespace
} // namespace conquer::audio

#include "speaker_recording_test.moc"
