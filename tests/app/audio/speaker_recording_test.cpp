// What a Speaker sounds like on a real sound server.
#include "app/audio/sound_folder.h"
#include "executor/threaded_executor.h"
#include "tests/app/audio/listening.h"
#include "tests/app/audio/sound_rig.h"
#include "tests/support/suite.h"

namespace conquer::audio {
namespace speaker_recording_test {

using namespace listening;
using namespace rig;

constexpr auto suite = "speaker_recording_test";

double builtInLoudness(const QString& name) {
    const auto sound = SoundFolder().find(name);
    return loudnessOf(sound->samples, sound->rate);
}

class SpeakerRecordingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (!isInstalled()) {
            QSKIP("Recording needs pulseaudio and pulseaudio-utils");
        }
    }

    void anEffectIsHeardAtItsOwnPitchAndLevelAndThenTheDeviceIsLetGo() {
        if (insideRig()) {
            ThreadedExecutor executor;
            Speaker speaker(executor, patient);
            QVERIFY(playsThenRests(speaker, "link-3"));
            return;
        }
        const InnerRun run(suite);
        QVERIFY2(run.passed, run.log);
        QCOMPARE(noteOf(run.heard, recordingRate), 0);
        QCOMPARE_LT(std::abs(loudnessOf(run.heard, recordingRate) - builtInLoudness("link-3")), 3);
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
        const InnerRun run(suite);
        QVERIFY2(run.passed, run.log);
        QCOMPARE_LT(std::abs(run.secondsOfSound() - 0.1), 0.03); // "up" alone.
    }

    void musicReturnsWhenADeviceIsPluggedBackIn() {
        if (!insideRig()) {
            const InnerRun run(suite);
            QVERIFY2(run.passed, run.log);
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
};

const bool added = test::addSuite<SpeakerRecordingTest>();

} // namespace speaker_recording_test
} // namespace conquer::audio

#include "speaker_recording_test.moc"
