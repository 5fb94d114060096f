// Tests of a Speaker on a real sound server. Each test runs itself again under
// tests/rigs/record-sound: the inner run plays, and the outer one measures the recording.
#pragma once

#include "app/audio/speaker.h"
#include "app/audio/wav.h"
#include "tests/app/audio/listening.h"
#include "tests/support/paths.h"

#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

namespace conquer::audio::rig {

constexpr int recordingRate = 48000;
constexpr int patience = 30'000;

/// Neither runs out on a busy machine.
constexpr SpeakerTimeouts patient{.effect = std::chrono::hours(1), .exit = std::chrono::hours(1)};
inline QString serverPid() {
    return qEnvironmentVariable("CONQUER_SOUND_SERVER_PID");
}

inline bool insideRig() {
    return !serverPid().isEmpty();
}

inline QByteArray pactl(const QString& command) {
    QProcess process;
    process.start("env", QStringList{"LC_ALL=C", "pactl"} + command.split(' '));
    process.waitForFinished();
    return process.readAllStandardOutput();
}

inline bool streamOpens() {
    return QTest::qWaitFor([] { return !pactl("list short sink-inputs").isEmpty(); }, patience);
}

/// The server lists a stream before Qt has finished opening it. One that ends in between is another
/// case, which hangs in Qt 6.4.
inline bool streamPlays() {
    static const QRegularExpression filled("Buffer Latency: [1-9]");
    return QTest::qWaitFor([] { return QString(pactl("list sink-inputs")).contains(filled); },
                           patience);
}

inline bool streamCloses() {
    return QTest::qWaitFor([] { return pactl("list short sink-inputs").isEmpty(); }, patience);
}

inline bool playsThenRests(Speaker& speaker, const QString& name) {
    speaker.play(name);
    return streamOpens() && streamCloses();
}

inline bool isInstalled() {
    return std::ranges::none_of(std::array{"pulseaudio", "pactl", "parec"}, [](const char* tool) {
        return QStandardPaths::findExecutable(tool).isEmpty();
    });
}

/// The inner run of the current test, which has ended by the time that this is made.
struct InnerRun {
    explicit InnerRun(const QString& suite) {
        const QTemporaryDir folder;
        const QString file = folder.filePath("heard.wav");
        QProcess rig;
        rig.setProcessChannelMode(QProcess::MergedChannels);
        rig.start(
            test::sourcePath("tests/rigs/record-sound"),
            {file, QCoreApplication::applicationFilePath(), suite, QTest::currentTestFunction()});
        const bool ended = rig.waitForFinished(4 * patience);
        log = rig.readAll();
        const SoundOrFault recording = readWav(file);
        const auto* sound = std::get_if<Sound>(&recording);
        heard = sound ? listening::leftOf(*sound) : std::vector<float>();
        passed = ended && rig.exitCode() == 0 && sound;
    }

    double secondsOfSound() const {
        const auto count = std::ranges::count_if(heard, [](float x) { return x != 0; });
        return static_cast<double>(count) / recordingRate;
    }

    bool passed = false;
    QByteArray log;
    std::vector<float> heard;
};

} // namespace conquer::audio::rig
