// A Speaker whose sound server stalls, freezes or dies. These tests sit through Qt's own timeouts.
#include "executor/threaded_executor.h"
#include "tests/app/audio/sound_rig.h"
#include "tests/support/suite.h"
#include "tests/support/wait.h"

#include <QDir>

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
namespace speaker_outages_test {

using namespace rig;

constexpr auto suite = "speaker_outages_test";

/// For an audio thread that is stuck for good, where waiting longer would change nothing.
constexpr SpeakerTimeouts impatientAtExit{.effect = patient.effect,
                                          .exit = std::chrono::milliseconds(200)};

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

class SpeakerOutagesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (!isInstalled()) {
            QSKIP("Recording needs pulseaudio and pulseaudio-utils");
        }
    }

    void anUnderrunJustAsTheDeviceIsLetGoIsSurvived() {
        if (!insideRig()) {
            // With this, freed memory is overwritten, so that using it does not go unnoticed.
            qputenv("MALLOC_PERTURB_", "165");
            const InnerRun run(suite);
            QVERIFY2(run.passed, run.log);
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
            const InnerRun run(suite);
            QVERIFY2(run.passed, run.log);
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
            const InnerRun run(suite);
            QVERIFY2(run.passed, run.log);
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
            const InnerRun run(suite);
            QVERIFY2(run.passed, run.log);
            QCOMPARE_GT(run.secondsOfSound(), 0.05);
            QVERIFY2(!run.log.contains("does not answer") && run.log.count("QWARN") < 10, run.log);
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
            const InnerRun run(suite);
            QVERIFY2(run.passed, run.log);
            QVERIFY2(run.log.contains("begin_write") && !run.log.contains("does not answer"),
                     run.log);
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
            const InnerRun run(suite);
            QVERIFY2(run.passed, run.log);
            QVERIFY2(!run.log.contains("does not answer") && run.log.count("QWARN") < 10, run.log);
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

const bool added = test::addSuite<SpeakerOutagesTest>();

} // namespace speaker_outages_test
} // namespace conquer::audio

#include "speaker_outages_test.moc"
